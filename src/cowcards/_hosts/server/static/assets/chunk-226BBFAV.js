import{M as u,N as p,e as t}from"./chunk-IE5XG4K7.js";import{j as o}from"./chunk-OBRY4A2Q.js";function a(){let e=t(),s=o(u)[e.key],r=p(e);return{me:r,groups:(r&&s?.groups)??[]}}export{a};
