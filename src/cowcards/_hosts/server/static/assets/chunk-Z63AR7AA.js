import{M as u,N as p,e as t}from"./chunk-5HY4QKBW.js";import{j as o}from"./chunk-VSB7J4KA.js";function a(){let e=t(),s=o(u)[e.key],r=p(e);return{me:r,groups:(r&&s?.groups)??[]}}export{a};
