import{H as m,Y as p,o as t}from"./chunk-Q4JENLVE.js";import{j as e}from"./chunk-ZMF4XWHA.js";function f(){let r=t(),u=e(p)[r.key],o=m(r);return{me:o,groups:(o&&u?.groups)??[]}}export{f as a};
