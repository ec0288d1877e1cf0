import{M as u,N as p,e as t}from"./chunk-A53ZQSE6.js";import{j as o}from"./chunk-U2NL7TNE.js";function a(){let e=t(),s=o(u)[e.key],r=p(e);return{me:r,groups:(r&&s?.groups)??[]}}export{a};
