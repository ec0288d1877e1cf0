import{M as u,N as p,e as t}from"./chunk-2H4JBBLL.js";import{j as o}from"./chunk-3V7JRKR6.js";function a(){let e=t(),s=o(u)[e.key],r=p(e);return{me:r,groups:(r&&s?.groups)??[]}}export{a};
