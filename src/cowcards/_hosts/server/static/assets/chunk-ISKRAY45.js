import{H as m,Y as p,o as t}from"./chunk-SPHNJORC.js";import{j as e}from"./chunk-KQXGIDTB.js";function f(){let r=t(),u=e(p)[r.key],o=m(r);return{me:o,groups:(o&&u?.groups)??[]}}export{f as a};
