var he,y,Qe,Xn,H,Ze,en,nn,$e,se,Z,tn,Me,Ee,Te,on,ce={},de=[],Jn=/acit|ex(?:s|g|n|p|$)|rph|grid|ows|mnc|ntw|ine[ch]|zoo|^ord|itera/i,fe=Array.isArray;function R(n,e){for(var t in e)n[t]=e[t];return n}function Se(n){n&&n.parentNode&&n.parentNode.removeChild(n)}function Qn(n,e,t){var o,a,r,i={};for(r in e)r=="key"?o=e[r]:r=="ref"?a=e[r]:i[r]=e[r];if(arguments.length>2&&(i.children=arguments.length>3?he.call(arguments,2):t),typeof n=="function"&&n.defaultProps!=null)for(r in n.defaultProps)i[r]===void 0&&(i[r]=n.defaultProps[r]);return ie(n,i,o,a,null)}function ie(n,e,t,o,a){var r={type:n,props:e,key:t,ref:o,__k:null,__:null,__b:0,__e:null,__c:null,constructor:void 0,__v:a??++Qe,__i:-1,__u:0};return a==null&&y.vnode!=null&&y.vnode(r),r}function C(n){return n.children}function le(n,e){this.props=n,this.context=e}function Y(n,e){if(e==null)return n.__?Y(n.__,n.__i+1):null;for(var t;e<n.__k.length;e++)if((t=n.__k[e])!=null&&t.__e!=null)return t.__e;return typeof n.type=="function"?Y(n):null}function et(n){if(n.__P&&n.__d){var e=n.__v,t=e.__e,o=[],a=[],r=R({},e);r.__v=e.__v+1,y.vnode&&y.vnode(r),Ie(n.__P,r,e,n.__n,n.__P.namespaceURI,32&e.__u?[t]:null,o,t??Y(e),!!(32&e.__u),a),r.__v=e.__v,r.__.__k[r.__i]=r,cn(o,r,a),e.__e=e.__=null,r.__e!=t&&rn(r)}}function rn(n){if((n=n.__)!=null&&n.__c!=null)return n.__e=n.__c.base=null,n.__k.some(function(e){if(e!=null&&e.__e!=null)return n.__e=n.__c.base=e.__e}),rn(n)}function Ce(n){(!n.__d&&(n.__d=!0)&&H.push(n)&&!ue.__r++||Ze!=y.debounceRendering)&&((Ze=y.debounceRendering)||en)(ue)}function ue(){try{for(var n,e=1;H.length;)H.length>e&&H.sort(nn),n=H.shift(),e=H.length,et(n)}finally{H.length=ue.__r=0}}function an(n,e,t,o,a,r,i,c,p,l,u){var w,s,m,k,T,E,$=o&&o.__k||de,g=e.length;for(p=nt(t,e,$,p,g),w=0;w<g;w++)(m=t.__k[w])!=null&&(s=m.__i!=-1&&$[m.__i]||ce,m.__i=w,E=Ie(n,m,s,a,r,i,c,p,l,u),k=m.__e,m.ref&&s.ref!=m.ref&&(s.ref&&Ae(s.ref,null,m),u.push(m.ref,m.__c||k,m)),T==null&&k!=null&&(T=k),4&m.__u?(p=sn(m,p,n),s.__e&&(s.__e=null)):typeof m.type=="function"&&E!==void 0?p=E:k&&(p=k.nextSibling),m.__u&=-7);return t.__e=T,p}function nt(n,e,t,o,a){var r,i,c,p,l,u=t.length,w=u,s=0;for(n.__k=new Array(a),r=0;r<a;r++)(i=e[r])!=null&&typeof i!="boolean"&&typeof i!="function"?(typeof i=="string"||typeof i=="number"||typeof i=="bigint"||i.constructor==String?i=n.__k[r]=ie(null,i,null,null,null):fe(i)?i=n.__k[r]=ie(C,{children:i},null,null,null):i.constructor===void 0&&i.__b>0?i=n.__k[r]=ie(i.type,i.props,i.key,i.ref?i.ref:null,i.__v):n.__k[r]=i,p=r+s,i.__=n,i.__b=n.__b+1,c=null,(l=i.__i=tt(i,t,p,w))!=-1&&(w--,(c=t[l])&&(c.__u|=2)),c==null||c.__v==null?(l==-1&&(a>u?s--:a<u&&s++),typeof i.type!="function"&&(i.__u|=4)):l!=p&&(l==p-1?s--:l==p+1?s++:(l>p?s--:s++,i.__u|=4))):n.__k[r]=null;if(w)for(r=0;r<u;r++)(c=t[r])!=null&&(2&c.__u)==0&&(c.__e==o&&(o=Y(c)),un(c,c));return o}function sn(n,e,t){var o,a;if(typeof n.type=="function"){for(o=n.__k,a=0;o&&a<o.length;a++)o[a]&&(o[a].__=n,e=sn(o[a],e,t));return e}n.__e!=e&&(e&&n.type&&!e.parentNode&&(e=Y(n)),e=t.insertBefore(n.__e,e||null));do e=e&&e.nextSibling;while(e!=null&&e.nodeType==8);return e}function tt(n,e,t,o){var a,r,i,c=n.key,p=n.type,l=e[t],u=l!=null&&(2&l.__u)==0;if(l===null&&c==null||u&&c==l.key&&p==l.type)return t;if(o>(u?1:0)){for(a=t-1,r=t+1;a>=0||r<e.length;)if((l=e[i=a>=0?a--:r++])!=null&&(2&l.__u)==0&&c==l.key&&p==l.type)return i}return-1}function Xe(n,e,t){e[0]=="-"?n.setProperty(e,t??""):n[e]=t==null?"":typeof t!="number"||Jn.test(e)?t:t+"px"}function ae(n,e,t,o,a){var r,i;e:if(e=="style")if(typeof t=="string")n.style.cssText=t;else{if(typeof o=="string"&&(n.style.cssText=o=""),o)for(e in o)t&&e in t||Xe(n.style,e,"");if(t)for(e in t)o&&t[e]==o[e]||Xe(n.style,e,t[e])}else if(e[0]=="o"&&e[1]=="n")r=e!=(e=e.replace(tn,"$1")),i=e.toLowerCase(),e=i in n||e=="onFocusOut"||e=="onFocusIn"?i.slice(2):e.slice(2),n.l||(n.l={}),n.l[e+r]=t,t?o?t[Z]=o[Z]:(t[Z]=Me,n.addEventListener(e,r?Te:Ee,r)):n.removeEventListener(e,r?Te:Ee,r);else{if(a=="http://www.w3.org/2000/svg")e=e.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(e!="width"&&e!="height"&&e!="href"&&e!="list"&&e!="form"&&e!="tabIndex"&&e!="download"&&e!="rowSpan"&&e!="colSpan"&&e!="role"&&e!="popover"&&e in n)try{n[e]=t??"";break e}catch{}typeof t=="function"||(t==null||t===!1&&e[4]!="-"?n.removeAttribute(e):n.setAttribute(e,e=="popover"&&t==1?"":t))}}function Je(n){return function(e){if(this.l){var t=this.l[e.type+n];if(e[se]==null)e[se]=Me++;else if(e[se]<t[Z])return;return t(y.event?y.event(e):e)}}}function Ie(n,e,t,o,a,r,i,c,p,l){var u,w,s,m,k,T,E,$,g,S,z,L,D,q,F,d,f=e.type;if(e.constructor!==void 0)return null;128&t.__u&&(p=!!(32&t.__u),r=[c=e.__e=t.__e]),(u=y.__b)&&u(e);e:if(typeof f=="function"){w=i.length;try{if(g=e.props,S=f.prototype&&f.prototype.render,z=(u=f.contextType)&&o[u.__c],L=u?z?z.props.value:u.__:o,t.__c?$=(s=e.__c=t.__c).__=s.__E:(S?e.__c=s=new f(g,L):(e.__c=s=new le(g,L),s.constructor=f,s.render=rt),z&&z.sub(s),s.state||(s.state={}),s.__n=o,m=s.__d=!0,s.__h=[],s._sb=[]),S&&s.__s==null&&(s.__s=s.state),S&&f.getDerivedStateFromProps!=null&&(s.__s==s.state&&(s.__s=R({},s.__s)),R(s.__s,f.getDerivedStateFromProps(g,s.__s))),k=s.props,T=s.state,s.__v=e,m)S&&f.getDerivedStateFromProps==null&&s.componentWillMount!=null&&s.componentWillMount(),S&&s.componentDidMount!=null&&s.__h.push(s.componentDidMount);else{if(S&&f.getDerivedStateFromProps==null&&g!==k&&s.componentWillReceiveProps!=null&&s.componentWillReceiveProps(g,L),e.__v==t.__v||!s.__e&&s.shouldComponentUpdate!=null&&s.shouldComponentUpdate(g,s.__s,L)===!1){e.__v!=t.__v&&(s.props=g,s.state=s.__s,s.__d=!1),e.__e=t.__e,e.__k=t.__k,e.__k.some(function(b){b&&(b.__=e)}),de.push.apply(s.__h,s._sb),s._sb=[],s.__h.length&&i.push(s),c=Y(t);break e}s.componentWillUpdate!=null&&s.componentWillUpdate(g,s.__s,L),S&&s.componentDidUpdate!=null&&s.__h.push(function(){s.componentDidUpdate(k,T,E)})}if(s.context=L,s.props=g,s.__P=n,s.__e=!1,D=y.__r,q=0,S)s.state=s.__s,s.__d=!1,D&&D(e),u=s.render(s.props,s.state,s.context),de.push.apply(s.__h,s._sb),s._sb=[];else do s.__d=!1,D&&D(e),u=s.render(s.props,s.state,s.context),s.state=s.__s;while(s.__d&&++q<25);s.state=s.__s,s.getChildContext!=null&&(o=R(R({},o),s.getChildContext())),S&&!m&&s.getSnapshotBeforeUpdate!=null&&(E=s.getSnapshotBeforeUpdate(k,T)),F=u!=null&&u.type===C&&u.key==null?dn(u.props.children):u,c=an(n,fe(F)?F:[F],e,t,o,a,r,i,c,p,l),s.base=e.__e,e.__u&=-161,s.__h.length&&i.push(s),$&&(s.__E=s.__=null)}catch(b){if(i.length=w,e.__v=null,p||r!=null){if(b.then){for(e.__u|=p?160:128;c&&c.nodeType==8&&c.nextSibling;)c=c.nextSibling;r!=null&&(r[r.indexOf(c)]=null),e.__e=c}else if(r!=null)for(d=r.length;d--;)Se(r[d])}else e.__e=t.__e;e.__k==null&&(e.__k=t.__k||[]),b.then||ln(e),y.__e(b,e,t)}}else r==null&&e.__v==t.__v?(e.__k=t.__k,e.__e=t.__e):c=e.__e=ot(t.__e,e,t,o,a,r,i,p,l);return(u=y.diffed)&&u(e),128&e.__u?void 0:c}function ln(n){n&&(n.__c&&(n.__c.__e=!0),n.__k&&n.__k.some(ln))}function cn(n,e,t){for(var o=0;o<t.length;o++)Ae(t[o],t[++o],t[++o]);y.__c&&y.__c(e,n),n.some(function(a){try{n=a.__h,a.__h=[],n.some(function(r){r.call(a)})}catch(r){y.__e(r,a.__v)}})}function dn(n){return typeof n!="object"||n==null||n.__b>0?n:fe(n)?n.map(dn):n.constructor!==void 0?null:R({},n)}function ot(n,e,t,o,a,r,i,c,p){var l,u,w,s,m,k,T,E=t.props||ce,$=e.props,g=e.type;if(g=="svg"?a="http://www.w3.org/2000/svg":g=="math"?a="http://www.w3.org/1998/Math/MathML":a||(a="http://www.w3.org/1999/xhtml"),r!=null){for(l=0;l<r.length;l++)if((m=r[l])&&"setAttribute"in m==!!g&&(g?m.localName==g:m.nodeType==3)){n=m,r[l]=null;break}}if(n==null){if(g==null)return document.createTextNode($);n=document.createElementNS(a,g,$.is&&$),c&&(y.__m&&y.__m(e,r),c=!1),r=null}if(g==null)E===$||c&&n.data==$||(n.data=$);else{if(r=g=="textarea"&&$.defaultValue!=null?null:r&&he.call(n.childNodes),!c&&r!=null)for(E={},l=0;l<n.attributes.length;l++)E[(m=n.attributes[l]).name]=m.value;for(l in E)m=E[l],l=="dangerouslySetInnerHTML"?w=m:l=="children"||l in $||l=="value"&&"defaultValue"in $||l=="checked"&&"defaultChecked"in $||ae(n,l,null,m,a);for(l in $)m=$[l],l=="children"?s=m:l=="dangerouslySetInnerHTML"?u=m:l=="value"?k=m:l=="checked"?T=m:c&&typeof m!="function"||E[l]===m||ae(n,l,m,E[l],a);if(u)c||w&&(u.__html==w.__html||u.__html==n.innerHTML)||(n.innerHTML=u.__html),e.__k=[];else if(w&&(n.innerHTML=""),an(e.type=="template"?n.content:n,fe(s)?s:[s],e,t,o,g=="foreignObject"?"http://www.w3.org/1999/xhtml":a,r,i,r?r[0]:t.__k&&Y(t,0),c,p),r!=null)for(l=r.length;l--;)Se(r[l]);c&&g!="textarea"||(l="value",g=="progress"&&k==null?n.removeAttribute("value"):k!=null&&(k!==n[l]||g=="progress"&&!k||g=="option"&&k!=E[l])&&ae(n,l,k,E[l],a),l="checked",T!=null&&T!=n[l]&&ae(n,l,T,E[l],a))}return n}function Ae(n,e,t){try{if(typeof n=="function"){var o=typeof n.__u=="function";o&&n.__u(),o&&e==null||(n.__u=n(e))}else n.current=e}catch(a){y.__e(a,t)}}function un(n,e,t){var o,a;if(y.unmount&&y.unmount(n),(o=n.ref)&&(o.current&&o.current!=n.__e||Ae(o,null,e)),(o=n.__c)!=null){if(o.componentWillUnmount)try{o.componentWillUnmount()}catch(r){y.__e(r,e)}o.base=o.__P=o.__n=null}if(o=n.__k)for(a=0;a<o.length;a++)o[a]&&un(o[a],e,t||typeof n.type!="function");t||Se(n.__e),n.__c=n.__=n.__e=void 0}function rt(n,e,t){return this.constructor(n,t)}function Jt(n,e,t){var o,a,r,i;e==document&&(e=document.documentElement),y.__&&y.__(n,e),a=(o=typeof t=="function")?null:t&&t.__k||e.__k,r=[],i=[],Ie(e,n=(!o&&t||e).__k=Qn(C,null,[n]),a||ce,ce,e.namespaceURI,!o&&t?[t]:a?null:e.firstChild?he.call(e.childNodes):null,r,!o&&t?t:a?a.__e:e.firstChild,o,i),cn(r,n,i),n.props.children=null}function Qt(n){function e(t){var o,a;return this.getChildContext||(o=new Set,(a={})[e.__c]=this,this.getChildContext=function(){return a},this.componentWillUnmount=function(){o=null},this.shouldComponentUpdate=function(r){this.props.value!=r.value&&o.forEach(function(i){i.__e=!0,Ce(i)})},this.sub=function(r){o.add(r);var i=r.componentWillUnmount;r.componentWillUnmount=function(){o&&o.delete(r),i&&i.call(r)}}),t.children}return e.__c="__cC"+on++,e.__=n,e.Provider=e.__l=(e.Consumer=function(t,o){return t.children(o)}).contextType=e,e}he=de.slice,y={__e:function(n,e,t,o){for(var a,r,i;e=e.__;)if((a=e.__c)&&!a.__)try{if((r=a.constructor)&&r.getDerivedStateFromError!=null&&(a.setState(r.getDerivedStateFromError(n)),i=a.__d),a.componentDidCatch!=null&&(a.componentDidCatch(n,o||{}),i=a.__d),i)return a.__E=a}catch(c){n=c}throw n}},Qe=0,Xn=function(n){return n!=null&&n.constructor===void 0},le.prototype.setState=function(n,e){var t;t=this.__s!=null&&this.__s!=this.state?this.__s:this.__s=R({},this.state),typeof n=="function"&&(n=n(R({},t),this.props)),n&&R(t,n),n!=null&&this.__v&&(e&&this._sb.push(e),Ce(this))},le.prototype.forceUpdate=function(n){this.__v&&(this.__e=!0,n&&this.__h.push(n),Ce(this))},le.prototype.render=C,H=[],en=typeof Promise=="function"?Promise.prototype.then.bind(Promise.resolve()):setTimeout,nn=function(n,e){return n.__v.__b-e.__v.__b},ue.__r=0,$e=Math.random().toString(8),se="__d"+$e,Z="__a"+$e,tn=/(PointerCapture)$|Capture$/i,Me=0,Ee=Je(!1),Te=Je(!0),on=0;var at=0;function h(n,e,t,o,a,r){e||(e={});var i,c,p=e;if("ref"in p)for(c in p={},e)c=="ref"?i=e[c]:p[c]=e[c];var l={type:n,props:p,key:t,ref:i,__k:null,__:null,__b:0,__e:null,__c:null,constructor:void 0,__v:--at,__i:-1,__u:0,__source:a,__self:r};if(typeof n=="function"&&(i=n.defaultProps))for(c in i)p[c]===void 0&&(p[c]=i[c]);return y.vnode&&y.vnode(l),l}var O,_,Ne,hn,me=0,_n=[],x=y,fn=x.__b,pn=x.__r,mn=x.diffed,wn=x.__c,gn=x.unmount,bn=x.__;function j(n,e){x.__h&&x.__h(_,n,me||e),me=0;var t=_.__H||(_.__H={__:[],__h:[]});return n>=t.__.length&&t.__.push({}),t.__[n]}function X(n){return me=1,st(vn,n)}function st(n,e,t){var o=j(O++,2);if(o.t=n,!o.__c&&(o.__=[t?t(e):vn(void 0,e),function(c){var p=o.__N?o.__N[0]:o.__[0],l=o.t(p,c);p!==l&&(o.__N=[l,o.__[1]],o.__c.setState({}))}],o.__c=_,!_.__f)){var a=function(c,p,l){if(!o.__c.__H)return!0;var u=!1,w=o.__c.props!==c;if(o.__c.__H.__.some(function(m){if(m.__N){u=!0;var k=m.__[0];m.__=m.__N,m.__N=void 0,k!==m.__[0]&&(w=!0)}}),r){var s=r.call(this,c,p,l);return u?s||w:s}return!u||w};_.__f=!0;var r=_.shouldComponentUpdate,i=_.componentWillUpdate;_.componentWillUpdate=function(c,p,l){if(this.__e){var u=r;r=void 0,a(c,p,l),r=u}i&&i.call(this,c,p,l)},_.shouldComponentUpdate=a}return o.__N||o.__}function ao(n,e){var t=j(O++,3);!x.__s&&Le(t.__H,e)&&(t.__=n,t.u=e,_.__H.__h.push(t))}function V(n,e){var t=j(O++,4);!x.__s&&Le(t.__H,e)&&(t.__=n,t.u=e,_.__h.push(t))}function J(n){return me=5,it(function(){return{current:n}},[])}function it(n,e){var t=j(O++,7);return Le(t.__H,e)&&(t.__=n(),t.__H=e,t.__h=n),t.__}function so(n){var e=_.context[n.__c],t=j(O++,9);return t.c=n,e?(t.__==null&&(t.__=!0,e.sub(_)),e.props.value):n.__}function io(n){var e=j(O++,10),t=X();return e.__=n,_.componentDidCatch||(_.componentDidCatch=function(o,a){e.__&&e.__(o,a),t[1](o)}),[t[0],function(){t[1](void 0)}]}function we(){var n=j(O++,11);if(!n.__){for(var e=_.__v;e!==null&&!e.__m&&e.__!==null;)e=e.__;var t=e.__m||(e.__m=[0,0]);n.__="P"+t[0]+"-"+t[1]++}return n.__}function lt(){for(var n;n=_n.shift();){var e=n.__H;if(n.__P&&e)try{e.__h.some(pe),e.__h.some(Pe),e.__h=[]}catch(t){e.__h=[],x.__e(t,n.__v)}}}x.__b=function(n){_=null,fn&&fn(n)},x.__=function(n,e){n&&e.__k&&e.__k.__m&&(n.__m=e.__k.__m),bn&&bn(n,e)},x.__r=function(n){pn&&pn(n),O=0;var e=(_=n.__c).__H;e&&(Ne===_?(e.__h=[],_.__h=[],e.__.some(function(t){t.__N&&(t.__=t.__N),t.u=t.__N=void 0})):(e.__h.some(pe),e.__h.some(Pe),e.__h=[],O=0)),Ne=_},x.diffed=function(n){mn&&mn(n);var e=n.__c;e&&e.__H&&(e.__H.__h.length&&(_n.push(e)!==1&&hn===x.requestAnimationFrame||((hn=x.requestAnimationFrame)||ct)(lt)),e.__H.__.some(function(t){t.u&&(t.__H=t.u,t.u=void 0)})),Ne=_=null},x.__c=function(n,e){e.some(function(t){try{t.__h.some(pe),t.__h=t.__h.filter(function(o){return!o.__||Pe(o)})}catch(o){e.some(function(a){a.__h&&(a.__h=[])}),e=[],x.__e(o,t.__v)}}),wn&&wn(n,e)},x.unmount=function(n){gn&&gn(n);var e,t=n.__c;t&&t.__H&&(t.__H.__.some(function(o){try{pe(o)}catch(a){e=a}}),t.__H=void 0,e&&x.__e(e,t.__v))};var yn=typeof requestAnimationFrame=="function";function ct(n){var e,t=function(){clearTimeout(o),yn&&cancelAnimationFrame(e),setTimeout(n)},o=setTimeout(t,35);yn&&(e=requestAnimationFrame(t))}function pe(n){var e=_,t=n.__c;typeof t=="function"&&(n.__c=void 0,t()),_=e}function Pe(n){var e=_;n.__c=n.__(),_=e}function Le(n,e){return!n||n.length!==e.length||e.some(function(t,o){return t!==n[o]})}function vn(n,e){return typeof e=="function"?e(n):e}var A=class{constructor(e){this.value=e}value;listeners=new Set;get(){return this.value}set(e){this.value=e;for(let t of[...this.listeners])t()}patch(e){this.set({...this.value,...e})}subscribe(e){return this.listeners.add(e),()=>this.listeners.delete(e)}};function W(n){let[,e]=X({value:n.get()}),t=n.get();return V(()=>{let o=()=>e({value:n.get()});return n.get()!==t&&o(),n.subscribe(o)},[n]),t}var B=new A([]);var ge=new A([]),Q=new A([]),dt=0;function kn(n,e,t,o){let a={id:++dt,text:e};n.set([...n.get(),a].slice(-t)),setTimeout(()=>n.set(n.get().filter(r=>r!==a)),o)}function xn(n){kn(ge,n,40,1e4)}function $n(n){Q.set(Q.get().filter(e=>e.text!==n)),kn(Q,n,2,2200+45*n.length),xn(n)}function ut(){ge.set([]),Q.set([])}function Re(n){$n(n instanceof Error?n.message:String(n))}function Oe({layer:n}){let e=W(B).at(-1)?.id===n,t=W(Q),o=W(ge),a=J(null);return V(()=>{n===void 0&&document.body.style.setProperty("--toasts",`${a.current?.offsetHeight??0}px`)},[n,e,t]),h(C,{children:[h("div",{ref:a,class:"toasts","aria-hidden":"true",children:e&&t.map(({id:r,text:i})=>h("p",{class:"toast",children:i},r))}),h("div",{class:"sr-only","aria-live":"polite","data-announcer":!0,children:e&&o.map(({id:r,text:i})=>h("p",{children:i},r))})]})}B.subscribe(()=>ge.set([]));var En="M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18z",Tn="M4 9.5v5h3.5L12 19V5L7.5 9.5z",ht={back:"m14.5 5-7 7 7 7",next:"m9.5 5 7 7-7 7",down:"m6.5 9.5 5.5 5.5 5.5-5.5",more:"M5 11a1 1 0 1 0 .1 0zM12 11a1 1 0 1 0 .1 0zM19 11a1 1 0 1 0 .1 0z",dice:"M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM8.5 8.5h.1M12 12h.1M15.5 15.5h.1",close:"m6 6 12 12M18 6 6 18",check:"m5 12.5 4.5 4.5L19 7",plus:"M12 5v14M5 12h14",minus:"M5 12h14",menu:"M4 6.5h16M4 12h16M4 17.5h16",home:"M4 20V10l3-4.5L12 3l5 2.5 3 4.5v10zM9 20v-7h6v7",play:"M8 5v14l11-7z",pause:"M8.5 5v14M15.5 5v14",settings:"M4 7h8m5 0h3M4 17h3m5 0h8M14.5 4.5v5M9.5 14.5v5",sound:`${Tn}M15.5 9a4 4 0 0 1 0 6M18 6.5a7.5 7.5 0 0 1 0 11`,muted:`${Tn}M16 9.5l5 5m0-5-5 5`,hint:"M9.5 21h5M9 17.5c0-3-3-4-3-8.5a6 6 0 0 1 12 0c0 4.5-3 5.5-3 8.5z",log:"M6 3h12a1 1 0 0 1 1 1v16a1 1 0 0 1-1 1H6a1 1 0 0 1-1-1V4a1 1 0 0 1 1-1zM9 8h6M9 12h6M9 16h3",chat:"M6 4h12a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3h-6l-5 4v-4H6a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM9 9.5q3 3 6 0",book:"M12 6.5C10 4.5 6 4.5 3 5v13.5c3-.5 7-.5 9 1.5 2-2 6-2 9-1.5V5c-3-.5-7-.5-9 1.5V20",people:"M9 4a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7zM2.5 20a6.5 6 0 0 1 13 0M16 4.5a3.3 3.3 0 0 1 0 6.2M18.5 14.7c2 1 3 3 3 5.3",bot:"M7 8h10a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-6a3 3 0 0 1 3-3zM12 8V4M9 13v2M15 13v2",phone:"M8 2.5h8a2 2 0 0 1 2 2v15a2 2 0 0 1-2 2H8a2 2 0 0 1-2-2v-15a2 2 0 0 1 2-2zM11 18h2",copy:"M10 8h9a1 1 0 0 1 1 1v11a1 1 0 0 1-1 1h-9a1 1 0 0 1-1-1V9a1 1 0 0 1 1-1zM5 16H4V4a1 1 0 0 1 1-1h10v1",share:"M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",download:"M12 3v12m-4-4 4 4 4-4M5 20h14",wifi:"M2.5 9a14 14 0 0 1 19 0M6 12.8a9 9 0 0 1 12 0M9.3 16.3a4 4 0 0 1 5.4 0M12 20v.1",eye:"M2 12s3.5-7 10-7 10 7 10 7-3.5 7-10 7S2 12 2 12zM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z",clock:`${En}M12 7.5V12l3 2`,help:`${En}M9.5 9.5a2.5 2.5 0 1 1 3.5 2.3q-1 .5-1 1.5M12 16.8v.1`,crown:"M5 19 3 7l5.5 4L12 4.5l3.5 6.5L21 7l-2 12z",trophy:"M7 4h10v6a5 5 0 0 1-10 0zM7 6H3.5c0 4 1.5 5 3.5 5M17 6h3.5c0 4-1.5 5-3.5 5M12 15v5M8 20h8",again:"M4 4v5h5M4.5 9A8 8 0 1 1 4.5 15",erase:"M9 5h11a1 1 0 0 1 1 1v12a1 1 0 0 1-1 1H9l-6.5-7zM11.5 9.5l5 5m0-5-5 5",leave:"M10 4H5v16h5M10 12h11m-4-4 4 4-4 4",edit:"m4 20 1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",calendar:"M4 6h16v14H4zM4 10.5h16M8 3v4M16 3v4",chart:"M5 20v-7M12 20V4M19 20V9",search:"M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5 21 21",sort:"M7 4v16m-3.5-3.5L7 20l3.5-3.5M17 20V4m-3.5 3.5L17 4l3.5 3.5"};function De({name:n}){return h("svg",{class:"icon",viewBox:"0 0 24 24",fill:"none",stroke:"currentColor","stroke-width":"2.2","stroke-linecap":"round","stroke-linejoin":"round","aria-hidden":"true",children:h("path",{d:ht[n]})})}function He(n){let{tone:e="plain",large:t,icon:o,label:a,href:r,submit:i,disabled:c,children:p}=n,[l,u]=X(!1),w={class:be("button",e,t&&"large",!p&&"round",n.class),"aria-label":a,title:p?void 0:a,"data-autofocus":n.autofocus||void 0},s=h(C,{children:[o&&h(De,{name:o}),p]});function m(k){if(c||l)return k.preventDefault();let T=n.onClick?.();T instanceof Promise&&(u(!0),T.catch(Re).finally(()=>u(!1)))}return r?h("a",{...w,href:r,children:s}):h("button",{...w,type:i?"submit":"button","aria-disabled":c||l||void 0,onClick:m,children:s})}function be(...n){return n.filter(Boolean).join(" ")}function ft({label:n,hideLabel:e,note:t,options:o,value:a,onChange:r}){let i=we();return h("fieldset",{class:"choice",children:[h("legend",{class:e?"sr-only":void 0,children:n}),h("div",{class:"choice-options",children:o.map(([c,p])=>h("label",{class:c===a?"chosen":void 0,children:[h("input",{type:"radio",name:i,checked:c===a,onChange:()=>r(c)}),h("span",{children:p})]},String(c)))}),t&&h("p",{class:"soft",children:t})]})}function pt({label:n,note:e,on:t,onChange:o}){return h("label",{class:"switch",children:[h("span",{children:[n,e&&h("span",{class:"soft",children:e})]}),h("input",{type:"checkbox",checked:t,onChange:()=>o(!t)})]})}var Be={finger:40,mouse:12},Mn="a, button, input, label, select, summary, dialog, [role=button]",ye=n=>n?.closest?.(Mn)??null;function ee(n){return!n||n.tagName==="DIALOG"?"":`${`${n.textContent}${n.getAttribute("title")??""}`.replace(/\P{L}/gu,"")} ${n.getAttribute("href")}`}var Sn=({offered:n},e)=>e.isConnected&&n.get(e)?.meaning===ee(e);function mt({target:n,clientX:e,clientY:t,timeStamp:o,pointerType:a}){let r=n.closest("dialog"),i=[...r?[r]:[],...(r??document).querySelectorAll(Mn)],c=new Map(i.map(l=>[l,{meaning:ee(l),box:l.getBoundingClientRect()}])),p=a==="mouse"?Be.mouse:Be.finger;return{x:e,y:t,time:o,reach:p,control:ye(n),offered:c}}function wt(n,e,t){if(!t||Math.hypot(n.x-t.x,n.y-t.y)>n.reach||n.time-t.time>500&&n.time-t.changed>350)return!1;if(!Sn(t,e))return!0;if(e===t.control)return!1;let o=t.offered.get(e)?.box;return(o?Math.max(o.left-n.x,n.x-o.right,o.top-n.y,n.y-o.bottom):1/0)>Be.mouse||t.control!==null&&!t.control.isConnected}function Cn(n){n.preventDefault(),n.stopImmediatePropagation()}var ze=-1/0;function So(){let n=null,e=null,t=null,o,a=()=>{};function r(u){let w={control:u.control,meaning:ee(u.control)};a=()=>{if(performance.now()-u.time>2e3)return clearInterval(o);let s=ye(document.elementFromPoint(u.x,u.y)),m=ee(s);(s!==w.control||m!==w.meaning)&&(u.changed=performance.now()),w={control:s,meaning:m}},clearInterval(o),o=setInterval(a,50)}function i({target:u}){let w=ye(u);return!n||!w?!1:!Sn(n,w)||wt(n,w,e)}function c(u){a(),n=mt(u)}function p(u){ze=u.timeStamp,n&&u.detail>0&&(i(u)?Cn(u):(e={...n,time:u.timeStamp,changed:-1/0},r(e))),n=null}function l(u){if(ze=u.timeStamp,u.key!=="Enter")return;let w={target:u.target,meaning:ee(ye(u.target))};u.repeat?(t?.target!==w.target||t.meaning!==w.meaning)&&Cn(u):t=w}addEventListener("pointerdown",c,!0),addEventListener("mousedown",u=>i(u)&&u.preventDefault(),!0),addEventListener("click",p,!0),addEventListener("keydown",l,!0)}function In(n){performance.now()-ze<500||(n.toggleAttribute("data-arriving",!0),setTimeout(()=>n.removeAttribute("data-arriving"),350))}function gt({title:n,onClose:e,wide:t,class:o,children:a}){let r=we(),i=J(null),c=J(e);c.current=e,V(()=>{let l=i.current;if(l)return l.showModal(),In(l),l.querySelector("[data-autofocus]")?.focus({preventScroll:!0}),B.set([...B.get(),{id:r,close:()=>c.current()}]),()=>{l.close(),B.set(B.get().filter(u=>u.id!==r))}},[r]);function p({target:l,clientX:u,clientY:w}){if(!i.current||l!==i.current||"arriving"in i.current.dataset)return;let s=i.current.getBoundingClientRect();(u<s.left||u>s.right||w<s.top||w>s.bottom)&&e()}return h("dialog",{ref:i,class:be("panel sheet",t&&"wide",o),"aria-labelledby":r,onClick:p,onCancel:l=>l.target===i.current&&e(),children:[h("div",{class:"sheet-head",children:[h("h2",{id:r,children:n}),h(He,{tone:"quiet",icon:"close",label:"Close",onClick:e})]}),h("div",{class:"stack",children:a}),h(Oe,{layer:r})]})}var bt="cowcards.";function Ue(n,e,t=[]){return new Fe(bt+n,e,t)}var Fe=class extends A{constructor(t,o,a){super(o);this.key=t;this.defaults=o;this.upgrades=a;this.version=a.length+1,super.set(this.read()),addEventListener("storage",r=>r.key===t&&super.set(this.read()))}key;defaults;upgrades;version;unsaved=!1;set(t){try{localStorage.setItem(this.key,JSON.stringify({version:this.version,data:t})),this.unsaved=!1}catch{this.unsaved=!0}super.set(t)}patch(t){this.set({...this.read(),...t})}read(){if(this.unsaved)return this.get();try{let t=JSON.parse(localStorage.getItem(this.key)??"null");if(!Number.isInteger(t?.version)||typeof t.data!="object")return this.get();this.version=Math.max(this.version,t.version);let o=this.upgrades.slice(t.version-1);return{...this.defaults,...o.reduce((a,r)=>r(a),t.data)}}catch{return this.get()}}};var ne=Ue("settings",{name:"",theme:"system",motion:"system",sound:!0}),yt=()=>W(ne),An=matchMedia("(prefers-color-scheme: dark)"),Nn=matchMedia("(prefers-reduced-motion: reduce)");function Pn(){let{motion:n}=ne.get();return n==="system"?Nn.matches:n==="reduced"}function _t(){let n=()=>{let{theme:e}=ne.get(),{dataset:t}=document.documentElement;t.theme=e==="system"?An.matches?"dark":"light":e,t.motion=Pn()?"reduced":"full"};n(),ne.subscribe(n),An.addEventListener("change",n),Nn.addEventListener("change",n)}var Ln="#3a2416",_e=({y:n,apart:e})=>h("g",{stroke:"none",children:[32-e,32+e].map(t=>h("g",{children:[h("circle",{cx:t,cy:n,r:"2.7",fill:Ln}),h("circle",{cx:t+.9,cy:n-.9,r:"0.9",fill:"#fff"})]},t))}),vt=()=>h(C,{children:[h("path",{d:"M22 20q-7-3-5-11 3 5 9 6zM42 20q7-3 5-11-3 5-9 6z",fill:"#ffe29a"}),h("path",{d:"M19 23q-9-4-13 2 4 8 13 5zM45 23q9-4 13 2-4 8-13 5z",fill:"#8a5a3b"}),h("path",{d:"M17 30q0-16 15-16t15 16v12H17z",fill:"#fffaf0"}),h("path",{d:"M35 15q11 1 11 15v4q-12 2-12-8z",fill:"#c98f5e",stroke:"none"}),h("path",{d:"M17 42V30q0-16 15-16t15 16v12",fill:"none"}),h("rect",{x:"14",y:"36",width:"36",height:"19",rx:"9.5",fill:"#ffb3b0"}),h("path",{d:"M25 42v2M39 42v2M28 49q4 2.5 8 0",fill:"none"}),h(_e,{y:29,apart:7})]}),kt=()=>h(C,{children:[h("path",{d:"M25 21q-7-10 1-10 1-6 6-6t6 6q8 0 1 10z",fill:"#e04a36"}),h("path",{d:"M14 40q0-22 18-22t18 22q0 16-18 16T14 40z",fill:"#fffaf0"}),h("path",{d:"M32 43q-6 8-2 9 2 0 2-2 0 2 2 2 4-1-2-9z",fill:"#e04a36","stroke-width":"1.5"}),h("path",{d:"m26 39 6-4 6 4-6 6z",fill:"#ffb020"}),h("path",{d:"M20 41h1M43 41h1",stroke:"#ffc4bd","stroke-width":"5"}),h(_e,{y:33,apart:8})]}),xt=()=>h(C,{children:[h("path",{d:"M15 28q-5-10-1-16 9 0 13 7zM49 28q5-10 1-16-9 0-13 7z",fill:"#f58f9b"}),h("ellipse",{cx:"32",cy:"36",rx:"20",ry:"19",fill:"#ffc0c4"}),h("ellipse",{cx:"32",cy:"41",rx:"9",ry:"6.5",fill:"#f58f9b"}),h("path",{d:"M29 40v2M35 40v2"}),h(_e,{y:31,apart:9})]}),$t=()=>h(C,{children:[h("path",{d:"M22 13a9 9 0 0 1 20 0 9 9 0 0 1 11 13 9 9 0 0 1 0 16 9 9 0 0 1-11 11 13 13 0 0 1-20 0 9 9 0 0 1-11-11 9 9 0 0 1 0-16 9 9 0 0 1 11-13z",fill:"#fffaf0"}),h("path",{d:"M21 27q-9 0-10 7 7 3 11-2zM43 27q9 0 10 7-7 3-11-2z",fill:"#c9a58a"}),h("path",{d:"M20 25q4 3 8-1 4 4 8 0 4 4 8 1 3 26-12 26T20 25z",fill:"#e8cdb4"}),h("path",{d:"m29 41 3 2 3-2M32 43v3",fill:"none"}),h(_e,{y:34,apart:6})]}),Ye=[[vt,"#8ecdf0"],[kt,"#ffd36b"],[xt,"#a5d98b"],[$t,"#c9b3f0"]],Et={stroke:Ln,"stroke-width":2,"stroke-linecap":"round","stroke-linejoin":"round"};function Tt({seat:n}){let[e,t]=Ye[n%Ye.length]??Ye[0];return h("svg",{class:"avatar",viewBox:"0 0 64 64","aria-hidden":"true",children:[h("circle",{cx:"32",cy:"32",r:"32",fill:t}),h("g",{...Et,transform:"translate(3.2 3.6) scale(.9)",children:h(e,{})})]})}var N=class{constructor(e){this.value=e}valueOf(){return this.value}},v=class extends N{constructor(e="???"){super(e)}toString(e){return`{${this.value}}`}},M=class extends N{constructor(e,t={}){super(e),this.opts=t}toString(e){if(e)try{return e.memoizeIntlObject(Intl.NumberFormat,this.opts).format(this.value)}catch(t){e.reportError(t)}return this.value.toString(10)}},P=class n extends N{static supportsValue(e){if(typeof e=="number"||e instanceof Date)return!0;if(e instanceof N)return n.supportsValue(e.valueOf());if("Temporal"in globalThis){let t=globalThis.Temporal;if(e instanceof t.Instant||e instanceof t.PlainDateTime||e instanceof t.PlainDate||e instanceof t.PlainMonthDay||e instanceof t.PlainTime||e instanceof t.PlainYearMonth)return!0}return!1}constructor(e,t={}){e instanceof n?(t={...e.opts,...t},e=e.value):e instanceof N&&(e=e.valueOf()),typeof e=="object"&&"calendarId"in e&&t.calendar===void 0&&(t={...t,calendar:e.calendarId}),super(e),this.opts=t}[Symbol.toPrimitive](e){return e==="string"?this.toString():this.toNumber()}toNumber(){let e=this.value;if(typeof e=="number")return e;if(e instanceof Date)return e.getTime();if("epochMilliseconds"in e)return e.epochMilliseconds;if("toZonedDateTime"in e)return e.toZonedDateTime("UTC").epochMilliseconds;throw new TypeError("Unwrapping a non-number value as a number")}toString(e){if(e)try{return e.memoizeIntlObject(Intl.DateTimeFormat,this.opts).format(this.value)}catch(t){e.reportError(t)}return typeof this.value=="number"||this.value instanceof Date?new Date(this.value).toISOString():this.value.toString()}};var Rn=100,Ct="\u2068",Mt="\u2069";function St(n,e,t){if(t===e||t instanceof M&&e instanceof M&&t.value===e.value)return!0;if(e instanceof M&&typeof t=="string"){let o=n.memoizeIntlObject(Intl.PluralRules,e.opts).select(e.value);if(t===o)return!0}return!1}function On(n,e,t){return e[t]?K(n,e[t].value):(n.reportError(new RangeError("No default")),new v)}function je(n,e){let t=[],o=Object.create(null);for(let a of e)a.type==="narg"?o[a.name]=te(n,a.value):t.push(te(n,a));return{positional:t,named:o}}function te(n,e){switch(e.type){case"str":return e.value;case"num":return new M(e.value,{minimumFractionDigits:e.precision});case"var":return It(n,e);case"mesg":return At(n,e);case"term":return Nt(n,e);case"func":return Pt(n,e);case"select":return Lt(n,e);default:return new v}}function It(n,{name:e}){let t;if(n.params)if(Object.prototype.hasOwnProperty.call(n.params,e))t=n.params[e];else return new v(`$${e}`);else if(n.args&&Object.prototype.hasOwnProperty.call(n.args,e))t=n.args[e];else return n.reportError(new ReferenceError(`Unknown variable: $${e}`)),new v(`$${e}`);if(t instanceof N)return t;switch(typeof t){case"string":return t;case"number":return new M(t);case"object":if(P.supportsValue(t))return new P(t);default:return n.reportError(new TypeError(`Variable type not supported: $${e}, ${typeof t}`)),new v(`$${e}`)}}function At(n,{name:e,attr:t}){let o=n.bundle._messages.get(e);if(!o)return n.reportError(new ReferenceError(`Unknown message: ${e}`)),new v(e);if(t){let a=o.attributes[t];return a?K(n,a):(n.reportError(new ReferenceError(`Unknown attribute: ${t}`)),new v(`${e}.${t}`))}return o.value?K(n,o.value):(n.reportError(new ReferenceError(`No value: ${e}`)),new v(e))}function Nt(n,{name:e,attr:t,args:o}){let a=`-${e}`,r=n.bundle._terms.get(a);if(!r)return n.reportError(new ReferenceError(`Unknown term: ${a}`)),new v(a);if(t){let c=r.attributes[t];if(c){n.params=je(n,o).named;let p=K(n,c);return n.params=null,p}return n.reportError(new ReferenceError(`Unknown attribute: ${t}`)),new v(`${a}.${t}`)}n.params=je(n,o).named;let i=K(n,r.value);return n.params=null,i}function Pt(n,{name:e,args:t}){let o=n.bundle._functions[e];if(!o)return n.reportError(new ReferenceError(`Unknown function: ${e}()`)),new v(`${e}()`);if(typeof o!="function")return n.reportError(new TypeError(`Function ${e}() is not callable`)),new v(`${e}()`);try{let a=je(n,t);return o(a.positional,a.named)}catch(a){return n.reportError(a),new v(`${e}()`)}}function Lt(n,{selector:e,variants:t,star:o}){let a=te(n,e);if(a instanceof v)return On(n,t,o);for(let r of t){let i=te(n,r.key);if(St(n,a,i))return K(n,r.value)}return On(n,t,o)}function We(n,e){if(n.dirty.has(e))return n.reportError(new RangeError("Cyclic reference")),new v;n.dirty.add(e);let t=[],o=n.bundle._useIsolating&&e.length>1;for(let a of e){if(typeof a=="string"){t.push(n.bundle._transform(a));continue}if(n.placeables++,n.placeables>Rn)throw n.dirty.delete(e),new RangeError(`Too many placeables expanded: ${n.placeables}, max allowed is ${Rn}`);o&&t.push(Ct),t.push(te(n,a).toString(n)),o&&t.push(Mt)}return n.dirty.delete(e),t.join("")}function K(n,e){return typeof e=="string"?n.bundle._transform(e):We(n,e)}var ve=class{constructor(e,t,o){this.dirty=new WeakSet,this.params=null,this.placeables=0,this.bundle=e,this.errors=t,this.args=o}reportError(e){if(!this.errors||!(e instanceof Error))throw e;this.errors.push(e)}memoizeIntlObject(e,t){let o=this.bundle._intls.get(e);o||(o={},this.bundle._intls.set(e,o));let a=JSON.stringify(t);return o[a]||(o[a]=new e(this.bundle.locales,t)),o[a]}};function qe(n,e){let t=Object.create(null);for(let[o,a]of Object.entries(n))e.includes(o)&&(t[o]=a.valueOf());return t}var Dn=["unitDisplay","currencyDisplay","useGrouping","minimumIntegerDigits","minimumFractionDigits","maximumFractionDigits","minimumSignificantDigits","maximumSignificantDigits"];function Hn(n,e){let t=n[0];if(t instanceof v)return new v(`NUMBER(${t.valueOf()})`);if(t instanceof M)return new M(t.valueOf(),{...t.opts,...qe(e,Dn)});if(t instanceof P)return new M(t.toNumber(),{...qe(e,Dn)});throw new TypeError("Invalid argument to NUMBER")}var Rt=["dateStyle","timeStyle","fractionalSecondDigits","dayPeriod","hour12","weekday","era","year","month","day","hour","minute","second","timeZoneName"];function Bn(n,e){let t=n[0];if(t instanceof v)return new v(`DATETIME(${t.valueOf()})`);if(t instanceof P||t instanceof M)return new P(t,qe(e,Rt));throw new TypeError("Invalid argument to DATETIME")}var zn=new Map;function Fn(n){let e=Array.isArray(n)?n.join(" "):n,t=zn.get(e);return t===void 0&&(t=new Map,zn.set(e,t)),t}var oe=class{constructor(e,{functions:t,useIsolating:o=!0,transform:a=r=>r}={}){this._terms=new Map,this._messages=new Map,this.locales=Array.isArray(e)?e:[e],this._functions={NUMBER:Hn,DATETIME:Bn,...t},this._useIsolating=o,this._transform=a,this._intls=Fn(e)}hasMessage(e){return this._messages.has(e)}getMessage(e){return this._messages.get(e)}addResource(e,{allowOverrides:t=!1}={}){let o=[];for(let a=0;a<e.body.length;a++){let r=e.body[a];if(r.id.startsWith("-")){if(t===!1&&this._terms.has(r.id)){o.push(new Error(`Attempt to override an existing term: "${r.id}"`));continue}this._terms.set(r.id,r)}else{if(t===!1&&this._messages.has(r.id)){o.push(new Error(`Attempt to override an existing message: "${r.id}"`));continue}this._messages.set(r.id,r)}}return o}formatPattern(e,t=null,o=null){if(typeof e=="string")return this._transform(e);let a=new ve(this,o,t);try{return We(a,e).toString(a)}catch(r){if(a.errors&&r instanceof Error)return a.errors.push(r),new v().toString(a);throw r}}};var Ve=/^(-?[a-zA-Z][\w-]*) *= */gm,Un=/\.([a-zA-Z][\w-]*) *= */y,Ot=/\*?\[/y,Ke=/(-?[0-9]+(?:\.([0-9]+))?)/y,Dt=/([a-zA-Z][\w-]*)/y,Yn=/([$-])?([a-zA-Z][\w-]*)(?:\.([a-zA-Z][\w-]*))?/y,Ht=/^[A-Z][A-Z0-9_-]*$/,ke=/([^{}\n\r]+)/y,Bt=/([^\\"\n\r]*)/y,jn=/\\([\\"])/y,Wn=/\\u([a-fA-F0-9]{4})|\\U([a-fA-F0-9]{6})/y,zt=/^\n+/,qn=/ +$/,Ft=/ *\r?\n/g,Ut=/( *)$/,Yt=/{\s*/y,Vn=/\s*}/y,jt=/\[\s*/y,Wt=/\s*] */y,qt=/\s*\(\s*/y,Vt=/\s*->\s*/y,Kt=/\s*:\s*/y,Gt=/\s*,?\s*/y,Zt=/\s+/y,re=class{constructor(e){this.body=[],Ve.lastIndex=0;let t=0;for(;;){let d=Ve.exec(e);if(d===null)break;t=Ve.lastIndex;try{this.body.push(p(d[1]))}catch(f){if(f instanceof SyntaxError)continue;throw f}}function o(d){return d.lastIndex=t,d.test(e)}function a(d,f){if(e[t]===d)return t++,!0;if(f)throw new f(`Expected ${d}`);return!1}function r(d,f){if(o(d))return t=d.lastIndex,!0;if(f)throw new f(`Expected ${d.toString()}`);return!1}function i(d){d.lastIndex=t;let f=d.exec(e);if(f===null)throw new SyntaxError(`Expected ${d.toString()}`);return t=d.lastIndex,f}function c(d){return i(d)[1]}function p(d){let f=u(),b=l();if(f===null&&Object.keys(b).length===0)throw new SyntaxError("Expected message value or attributes");return{id:d,value:f,attributes:b}}function l(){let d=Object.create(null);for(;o(Un);){let f=c(Un),b=u();if(b===null)throw new SyntaxError("Expected attribute value");d[f]=b}return d}function u(){let d;if(o(ke)&&(d=c(ke)),e[t]==="{"||e[t]==="}")return w(d?[d]:[],1/0);let f=D();return f?d?w([d,f],f.length):(f.value=q(f.value,zt),w([f],f.length)):d?q(d,qn):null}function w(d=[],f){for(;;){if(o(ke)){d.push(c(ke));continue}if(e[t]==="{"){d.push(s());continue}if(e[t]==="}")throw new SyntaxError("Unbalanced closing brace");let I=D();if(I){d.push(I),f=Math.min(f,I.length);continue}break}let b=d.length-1,U=d[b];typeof U=="string"&&(d[b]=q(U,qn));let G=[];for(let I of d)I instanceof xe&&(I=I.value.slice(0,I.value.length-f)),I&&G.push(I);return G}function s(){r(Yt,SyntaxError);let d=m();if(r(Vn))return d;if(r(Vt)){let f=E();return r(Vn,SyntaxError),{type:"select",selector:d,...f}}throw new SyntaxError("Unclosed placeable")}function m(){if(e[t]==="{")return s();if(o(Yn)){let[,d,f,b=null]=i(Yn);if(d==="$")return{type:"var",name:f};if(r(qt)){let U=k();if(d==="-")return{type:"term",name:f,attr:b,args:U};if(Ht.test(f))return{type:"func",name:f,args:U};throw new SyntaxError("Function names must be all upper-case")}return d==="-"?{type:"term",name:f,attr:b,args:[]}:{type:"mesg",name:f,attr:b}}return g()}function k(){let d=[];for(;;){switch(e[t]){case")":return t++,d;case void 0:throw new SyntaxError("Unclosed argument list")}d.push(T()),r(Gt)}}function T(){let d=m();return d.type!=="mesg"?d:r(Kt)?{type:"narg",name:d.name,value:g()}:d}function E(){let d=[],f=0,b;for(;o(Ot);){a("*")&&(b=f);let U=$(),G=u();if(G===null)throw new SyntaxError("Expected variant value");d[f++]={key:U,value:G}}if(f===0)return null;if(b===void 0)throw new SyntaxError("Expected default variant");return{variants:d,star:b}}function $(){r(jt,SyntaxError);let d;return o(Ke)?d=S():d={type:"str",value:c(Dt)},r(Wt,SyntaxError),d}function g(){if(o(Ke))return S();if(e[t]==='"')return z();throw new SyntaxError("Invalid expression")}function S(){let[,d,f=""]=i(Ke),b=f.length;return{type:"num",value:parseFloat(d),precision:b}}function z(){a('"',SyntaxError);let d="";for(;;){if(d+=c(Bt),e[t]==="\\"){d+=L();continue}if(a('"'))return{type:"str",value:d};throw new SyntaxError("Unclosed string literal")}}function L(){if(o(jn))return c(jn);if(o(Wn)){let[,d,f]=i(Wn),b=parseInt(d||f,16);return b<=55295||57344<=b?String.fromCodePoint(b):"\uFFFD"}throw new SyntaxError("Unknown escape sequence")}function D(){let d=t;switch(r(Zt),e[t]){case".":case"[":case"*":case"}":case void 0:return!1;case"{":return F(e.slice(d,t))}return e[t-1]===" "?F(e.slice(d,t)):!1}function q(d,f){return d.replace(f,"")}function F(d){let f=d.replace(Ft,`
`),b=Ut.exec(d)[1].length;return new xe(f,b)}}},xe=class{constructor(e,t){this.value=e,this.length=t}};var Kn=`advice-play-only = Play { $cards }.
advice-play-or-draw = Play { $cards }, or draw.
advice-cover-only = Cover it with { $cards }.
advice-cover-or-draw = Cover it with { $cards }, or draw.
advice-add-only = Add { $cards }.
advice-add-or-stop = Add { $cards }, or end your turn.
advice-start-pile = Start the pile with any card but the bell.
advice-no-scene-only = There's no scene, so any card fits.
advice-no-scene-or-draw = Any card fits, or you may draw.
advice-your-combo-only = Any card fits. A cow or magnet starts your own combo.
advice-your-combo-or-draw = Play any card, or draw. A cow or magnet starts your own combo.
advice-go-out = Play your last card to win!
advice-no-fit-draw = Nothing fits, so draw.
advice-no-fit-pass = Nothing fits and there's nothing to draw, so pass.
advice-no-fit-stop = Nothing fits the combo, so end your turn.
advice-no-bell-draw = No going out without the bell, so draw.
advice-no-bell-pass = No going out without the bell, and nothing to draw, so pass.
advice-no-bell-stop = No going out without the bell, so end your turn.
advice-last-magnet-draw = No going out on a magnet here, so draw.
advice-last-magnet-pass = No going out on a magnet here, and nothing to draw, so pass.
advice-last-magnet-stop = No going out on a magnet here, so end your turn.
advice-penalty =
    { $count ->
        [0] There's nothing to draw, but you lose your turn.
       *[other] Draw { $count } and lose your turn.
    }
advice-penalty-or-stack =
    { $count ->
        [0] Pass it on with a Milk It, or lose your turn.
       *[other] Pass it on with a Milk It, or draw { $count } and lose your turn.
    }
advice-penalty-no-bell =
    { $count ->
        [0] No going out without the bell, so you lose your turn.
       *[other] No going out without the bell. Draw { $count } and lose your turn.
    }
advice-penalty-no-stacking =
    { $count ->
        [0] It can't be passed on here, so you lose your turn.
       *[other] It can't be passed on here. Draw { $count } and lose your turn.
    }
advice-call = The next player must follow it.
advice-call-other = Any but { advice-scene }. The next player must follow it.
advice-call-opening = You play first, so you follow your own call.
advice-scene =
    { $scene ->
        [barn] Barn
        [fence] Fence
        [field] Field
       *[sky] Sky
    }
advice-scene-card = a { advice-scene } card
advice-scene-cow = a { advice-scene } cow
advice-scene-magnet = a { advice-scene } magnet
advice-scene-milk-it = a { advice-scene } Milk It
advice-character = a { $name }
advice-any-cow = a cow
advice-any-magnet = a magnet
advice-any-milk-it = a Milk It
advice-any-wild = a wild
advice-any-beef-it-up = Beef It Up
advice-any-tippin = Cow Tippin'
advice-wins = Your last card. It wins the game!
advice-starts-combo = Starts your combo of up to 3 cards.
advice-continues-combo = Your combo can go on after it.
advice-ends-combo = Ends your combo and your turn.
advice-takes-bell = Takes the bell. Then cover it.
advice-seeks-bell = Takes the bell if anyone has it. Then cover it.
advice-keeps-bell = You have the bell already. Cover this next.
advice-milks = Next player draws { $count } and loses a turn.
advice-milks-or-stacks = Next player draws { $count } and loses a turn, or passes it on.
advice-calls-any = Then call any scene.
advice-calls-other = Then call a new scene.
advice-tippin-cw = Hands pass left, and play goes clockwise.
advice-tippin-ccw = Hands pass right, and play goes anticlockwise.
app-back = Back
app-copied = Copied.
app-copied-instead = Sharing didn't open, so it's copied. Paste it into a message.
app-copy-selected = It's selected. Copy it from there.
app-copy-by-hand = This browser won't share or copy it. Copy it from here:
board-suits-S = spades
board-suits-H = hearts
board-suits-D = diamonds
board-suits-C = clubs
board-colours-S = purple
board-colours-H = orange
board-colours-D = yellow
board-colours-C = green
board-barn-open = The hidden row:
board-barn-shut = The row is hidden.
board-guesses = Guesses
board-answer = { $red } in the right place, { $blue } in the wrong place
board-answer-none = none
board-legend-red = Red:
board-legend-blue = Blue:
board-meaning-red = right place
board-meaning-blue = wrong place
board-your-row = Hide a row from { $name }
board-hide-advice = Lay any four cards in the barn. Repeats are fine, and sneaky.
board-your-guess =
    { $left ->
        [1] Last guess!
       *[other] Crack the row: { $left } guesses left
    }
board-their-turn =
    { $phase ->
        [set] { $name } is hiding a row\u2026
       *[guess] { $name } is guessing\u2026
    }
board-you-found =
    { $count ->
        [1] You found it in one!
       *[other] You found it in { $count }!
    }
board-they-found =
    { $count ->
        [1] { $name } found it in one!
       *[other] { $name } found it in { $count }!
    }
board-you-missed = You ran out of guesses!
board-they-missed = { $name } ran out of guesses!
board-next-round = Next round
board-keypad = Lay a row
board-place =
    { $suit ->
        [none] Card { $number }: empty
       *[other] Card { $number }: { $suit }
    }
board-laid = Card { $number }: { $suit }.
board-erased = Card { $number } is empty.
board-ready = Ready: { $row }.
board-erase = Take back a card
board-pick-for-me = Pick for me
board-hide = Hide
board-guess = Guess
board-row-unfinished = Lay four cards first.
board-repeat-title = The same guess again?
board-repeat-text = This was guess { $number }, so its answer will tell you nothing new.
board-repeat-change = Change it
board-repeat-send = Use it anyway
board-score = { $points } of { $target }
board-score-label = { $points } of { $target } points
board-score-past-target = { $points } points
board-round-owed = Equal rounds: { $name } still has a row to guess.
board-round-owed-you = Equal rounds: you still have a row to guess.
board-tied = Level on points and guesses, so two more rounds.
board-fewer-guesses = Level on { $points } points, so fewer guesses win: { $fewer } to { $more }.
board-guesses-used =
    { $count ->
        [one] { $name } used one guess.
       *[other] { $name } used { $count } guesses.
    }
board-grade-best = best
board-grade-good = good
board-grade-loose = loose
board-grade-wasteful = wasteful
board-rows-left = Rows left: { $before } to { $after }.
board-row-was = { $row } was the row
board-option-faces = Play with
board-faces-suits = Suits
board-faces-colours = Colours
board-option-answers = Answer with
board-answers-cards = Cards
board-answers-chips = Chips
board-option-typing = Type to lay cards
board-option-typing-note = 1 to 4, or each one's first letter. Enter sends the row.
card-dont-have-a-cow = Don't Have a Cow
card-beef-it-up = Beef It Up
card-tippin-cw = Cow Tippin' left
card-tippin-ccw = Cow Tippin' right
card-cowbell = COWBELL
card-the-cowbell = the COWBELL
card-cowabunga = Cowabunga
card-brown-cow = Brown Cow
card-cash-cow = Cash Cow
card-cat-cow = Cat Cow
card-holy-cow = Holy Cow
card-cow-poke = Cow Poke
card-mad-cow = Mad Cow
card-sea-cow = Sea Cow
card-moon-cow = Moon Cow
card-magnet = Horseshoe Magnet
card-milk-it = Milk It
card-scene-barn = barn
card-scene-fence = fence
card-scene-field = field
card-scene-sky = sky
card-cowabunga-barn = Cowabunga (barn)
card-brown-cow-barn = Brown Cow (barn)
card-cash-cow-barn = Cash Cow (barn)
card-cat-cow-barn = Cat Cow (barn)
card-holy-cow-barn = Holy Cow (barn)
card-cow-poke-barn = Cow Poke (barn)
card-mad-cow-barn = Mad Cow (barn)
card-sea-cow-barn = Sea Cow (barn)
card-moon-cow-barn = Moon Cow (barn)
card-magnet-barn = Horseshoe Magnet (barn)
card-milk-it-barn = Milk It (barn)
card-cowabunga-fence = Cowabunga (fence)
card-brown-cow-fence = Brown Cow (fence)
card-cash-cow-fence = Cash Cow (fence)
card-cat-cow-fence = Cat Cow (fence)
card-holy-cow-fence = Holy Cow (fence)
card-cow-poke-fence = Cow Poke (fence)
card-mad-cow-fence = Mad Cow (fence)
card-sea-cow-fence = Sea Cow (fence)
card-moon-cow-fence = Moon Cow (fence)
card-magnet-fence = Horseshoe Magnet (fence)
card-milk-it-fence = Milk It (fence)
card-cowabunga-field = Cowabunga (field)
card-brown-cow-field = Brown Cow (field)
card-cash-cow-field = Cash Cow (field)
card-cat-cow-field = Cat Cow (field)
card-holy-cow-field = Holy Cow (field)
card-cow-poke-field = Cow Poke (field)
card-mad-cow-field = Mad Cow (field)
card-sea-cow-field = Sea Cow (field)
card-moon-cow-field = Moon Cow (field)
card-magnet-field = Horseshoe Magnet (field)
card-milk-it-field = Milk It (field)
card-cowabunga-sky = Cowabunga (sky)
card-brown-cow-sky = Brown Cow (sky)
card-cash-cow-sky = Cash Cow (sky)
card-cat-cow-sky = Cat Cow (sky)
card-holy-cow-sky = Holy Cow (sky)
card-cow-poke-sky = Cow Poke (sky)
card-mad-cow-sky = Mad Cow (sky)
card-sea-cow-sky = Sea Cow (sky)
card-moon-cow-sky = Moon Cow (sky)
card-magnet-sky = Horseshoe Magnet (sky)
card-milk-it-sky = Milk It (sky)
chickens-player = Player { $number }
chickens-both = { $a } { $b }
chickens-you-hid = You hid { $row }.
chickens-they-hid = { $name } hid { $row }.
chickens-you-set = You hid a row.
chickens-they-set = { $name } hid a row.
chickens-you-guessed = You guessed { $row }: { chickens-answer }.
chickens-they-guessed = { $name } guessed { $row }: { chickens-answer }.
chickens-answer =
    { $red ->
        [0]
            { $blue ->
                [0] nothing
               *[other] { $blue } blue
            }
       *[other]
            { $blue ->
                [0] { $red } red
               *[other] { $red } red and { $blue } blue
            }
    }
chickens-you-found =
    { $n ->
        [one] You found { $row } in { $n } guess.
       *[other] You found { $row } in { $n } guesses.
    }
chickens-they-found =
    { $n ->
        [one] { $name } found { $row } in { $n } guess.
       *[other] { $name } found { $row } in { $n } guesses.
    }
chickens-you-missed = You ran out of guesses. The row was { $row }.
chickens-they-missed = { $name } ran out of guesses. The row was { $row }.
chickens-you-scored =
    { $n ->
        [one] You scored { $n } point.
       *[other] You scored { $n } points.
    }
chickens-they-scored =
    { $n ->
        [one] { $name } scored { $n } point.
       *[other] { $name } scored { $n } points.
    }
chickens-tied = Level on points and on guesses, so there are two more rounds.
chickens-you-won = You won the match, { $own }\u2013{ $other }.
chickens-they-won = { $name } won the match, { $own }\u2013{ $other }.
chickens-you-won-tie = You won the match, { $score }\u2013{ $score }, on fewer guesses: { $own } to { $other }.
chickens-they-won-tie = { $name } won the match, { $score }\u2013{ $score }, on fewer guesses: { $own } to { $other }.
cowbell-your-turn = Your turn
cowbell-your-phase =
    { $phase ->
        [milk] You've been milked!
        [cover] Cover your magnet
        [beef] Your combo
        [beef-drawn] Your combo
        [call] Call a scene
        [opening-call] Call a scene
       *[turn] Your turn
    }
cowbell-their-turn = { $name }'s turn
cowbell-their-phase =
    { $phase ->
        [milk] Facing a penalty of { $penalty }\u2026
        [cover] Covering the magnet\u2026
        [beef] Building a combo\u2026
        [beef-drawn] Building a combo\u2026
        [call] Calling a scene\u2026
        [opening-call] Calling a scene\u2026
       *[turn] { "" }
    }
cowbell-you-won = You rang the COWBELL!
cowbell-they-won = { $name } rang the COWBELL!
cowbell-tap-again = Tap it again to play it.
cowbell-lifted = { $card } is lifted. Tap it again to play it. { $effect }
cowbell-you-have-bell = You have the bell already
cowbell-they-have-bell = { $name } has the bell already
cowbell-left = Cards left
cowbell-left-worth =
    { $count ->
        [one] { $cards }: { $chips } cow chips
       *[other] { $cards }: { $chips } cow chips each
    }
cowbell-left-times =
    { $count ->
        [one] { $chips }
       *[other] { $count } \xD7 { $chips }
    }
cowbell-left-heading = Cards left, and their cow chips:
cowbell-left-sum = { $name }: { $cards } = { $chips }
cowbell-ask-play = Play a card:
cowbell-ask-add = Add a card:
cowbell-ask-cover = Cover the magnet:
cowbell-ask-or-draw = Play a card, or type draw:
cowbell-ask-or-done = Add a card, or type done:
cowbell-ask-draw = Press Enter to draw:
cowbell-ask-done = Press Enter to end your turn:
cowbell-no-scene = no scene
cowbell-view-type = Expected a View, but found { $found }. View.from_dict reads one from JSON.
cowbell-view-seats = Expected one for each of { $seats } seats, but found { $found }.
cowbell-view-total = The hands, deck and pile have { $found } cards between them, not 57.
cowbell-view-empty-hand = The winner has no cards left, and every other player has some.
cowbell-view-hand = Expected { $size } cards, as hand_sizes says, but found { $found }.
cowbell-view-copies = The hand and the pile have more of { $card } than exist.
cowbell-view-bell = This disagrees with the hand about who holds the COWBELL.
cowbell-view-winner = The winner is the seat in turn once the game is over, and null until then.
cowbell-view-illegal = The rules don't allow { $move } here.
cowbell-view-history = These events don't lead to the cards in this view.
cowbell-effort = effort is a number from 0 up, not { $found }.
daily-closed = That day is over, and its row has closed. Play today's.
daily-new-row = There's a new row today.
daily-play-today = Play today's row
daily-finish-first = This is yesterday's row. Finish it, and today's is next.
daily-no-spoilers = No spoilers: this opens once you have finished that day's row.
daily-result-closed = That day is over, and its results are only for those who finished its row. Today's is waiting for you.
daily-no-result = This link doesn't lead to a result. Part of it may be missing, so ask for it again.
lesson-matching-title = Matching
lesson-matching-step-1 = The aim is to get rid of your cards. The pile shows a barn, so play your barn cow.
lesson-matching-step-2 = No barn cards left! But the same cow matches too. Put your Cat Cow on Daisy's.
lesson-matching-end = Same scene or same cow: that's most of the game. A cow brings its own scene with it.
lesson-drawing-title = Drawing
lesson-drawing-step-1 = Nothing in your hand matches. Draw a card.
lesson-drawing-step-2 = Still no match. Draw again.
lesson-drawing-step-3 = A barn cow at last. Play it.
lesson-drawing-end = You draw only when you can't play, and only until you can.
lesson-milk-it-title = Milk It
lesson-milk-it-step-1 = Daisy played a Milk It: draw 2 and miss a turn, unless you pass it on. Any Milk It will do.
lesson-milk-it-end = Each Milk It adds 2. Daisy had none left, so she drew 4 and lost her turn.
lesson-the-magnet-title = The magnet
lesson-the-magnet-step-1 = You can't play your last card without the COWBELL. A magnet pulls it from whoever has it.
lesson-the-magnet-step-2 = Got it! A magnet must be covered: by a cow of its scene, a wild, or any magnet. Chain your other one.
lesson-the-magnet-step-3 = Now cover that one with your sky cow.
lesson-the-magnet-end = Three cards gone in one turn, and the bell is yours. Everyone saw you take it, though.
lesson-hiding-the-bell-title = Hiding the bell
lesson-hiding-the-bell-step-1 = No match here. Draw, and keep a straight face.
lesson-hiding-the-bell-step-2 = The COWBELL! To Daisy it looked like any card. You never play it, so draw on.
lesson-hiding-the-bell-step-3 = Play your barn cow.
lesson-hiding-the-bell-step-4 = Now bluff. Play your magnet, as if you were hunting for the bell.
lesson-hiding-the-bell-step-5 = Cover it with your sky cow.
lesson-hiding-the-bell-end = Nobody handed the bell over, so for all Daisy knows it's still in the deck.
lesson-dont-have-a-cow-title = Don't Have a Cow
lesson-dont-have-a-cow-step-1 = This wild plays only when you hold no cow of the current scene. You have no barn cow, so go ahead.
lesson-dont-have-a-cow-step-2 = Call a new scene. Your cows are all in the sky.
lesson-dont-have-a-cow-end = Daisy must follow the sky now. With a barn cow in hand, you couldn't have played it.
lesson-beef-it-up-title = Beef It Up
lesson-beef-it-up-step-1 = Beef It Up goes on any scene, and lets you lay up to three cows or magnets. Play it.
lesson-beef-it-up-step-2 = The first can be any of them. Start with Moon Cow.
lesson-beef-it-up-step-3 = The rest must match as usual. Add the other sky cow.
lesson-beef-it-up-step-4 = And the same cow in another scene.
lesson-beef-it-up-end = Four cards in one turn. If you ever draw a Beef It Up, it plays itself at once.
lesson-cow-tippin-title = Cow Tippin'
lesson-cow-tippin-step-1 = You have seven cards and Daisy has three. Cow Tippin' passes every hand along. Play it!
lesson-cow-tippin-step-2 = Now call any scene. Field suits your new hand.
lesson-cow-tippin-end = You got Daisy's hand, bell and all. Like Beef It Up, a drawn Cow Tippin' plays itself.
lesson-going-out-title = Going out
lesson-going-out-step-1 = Two cards left, but no bell: play the cow first and you'd be stuck. Lead with the magnet.
lesson-going-out-step-2 = You hold the COWBELL, so your last card may go. Play it, and ring the bell!
lesson-going-out-end = You win! The others score cow chips for the cards they hold, and the fewest wins a series.
lesson-answers-title = Reds and blues
lesson-answers-step-1 = Daisy hid four cards in the barn, and you have seven guesses. Start with \u2660\u2665\u2666\u2663.
lesson-answers-step-2 = Two reds: two are in place. Two blues: two belong elsewhere. It doesn't say which. Try \u2660\u2665\u2663\u2666.
lesson-answers-end = Four reds! A red is a card in the right place, and a blue is a card in the wrong one.
lesson-repeats-title = Repeats
lesson-repeats-step-1 = Cards can repeat. To count one kind, lay four of it: \u2665\u2665\u2665\u2665.
lesson-repeats-step-2 = Two reds and no blues: the row has just two \u2665, as no card counts twice. Try \u2665\u2665\u2666\u2666.
lesson-repeats-step-3 = Four in the answer, so it's two \u2665 and two \u2666, with two in place. Find the order yourself!
lesson-repeats-end = Found it! Best play never needs more than four guesses.
lesson-repeats-missed = Out of guesses, but now you've seen it. Each card counts only once in an answer.
lesson-hiding-title = Hiding a row
lesson-hiding-step-1 = After each round you swap. Now you hide a row, and Daisy guesses.
lesson-hiding-end = Her guesses were answered for you. She found your row, so she scores a point: one egg.
lesson-scoring-title = Scoring
lesson-scoring-step-1 = A row found scores 1, and the first to 5 wins. It's 4\u20134: find this one to win!
lesson-scoring-end = 5\u20134, you win! A table can also play to 30, where the hider scores for wrong guesses.
lesson-scoring-missed = A row that isn't found scores nothing, so it's still 4\u20134, and Daisy would guess next.
lesson-off-script = That's allowed, but follow the lesson for now.
list-comma = { $first }, { $last }
list-and = { $first } and { $last }
list-or = { $first } or { $last }
lobby-carry-covered = A seat's link shows its cards, so only its player can make one. Uncover your own cards during a game, and come back here.
lobby-missed-title = The last seat has just gone
lobby-missed = You can stay and watch, or ask the host to make room for you.
lobby-rule-with-reason = { $rule } { $why }
notice-open-seat = Seat { $number }
notice-joined = { $name } took the open seat.
notice-host-moved-seat = The host moved { $name }'s seat to another device.
notice-seat-moved = { $name }'s seat moved to another device.
notice-freed = The host freed { $name }'s seat.
notice-left = { $name } left the table.
notice-host = { $name } is now the host.
notice-left-to-stand-in = { $name } left, so a bot stands in.
notice-stand-in = A bot stands in for { $name }.
notice-back = { $name } is back.
notice-timeout = { $name } ran out of time, so a bot plays this turn.
notice-hint = { $name } took a hint.
notice-paused = The host paused the game.
notice-resumed = The game goes on.
notice-ended = The host ended the table.
pad-would-move-round-end = That would change when the round ended. Undo the later entries first.
pad-would-end-match = That would end the match before its last entries. Undo the later entries first.
pad-nothing-to-redo = There is nothing to redo.
pad-undone = Undone. The menu has Redo.
pad-redo = Redo
pad-correcting-guess = Correcting guess { $number }, which was { $row }
pad-correcting-row = Correcting the hidden row.
pad-keep = Keep it
pad-clear-title = Start afresh?
pad-clear-text = Every entry on this pad will be cleared, for its followers too.
pad-clear = Clear the pad
pad-remove-game-title = Remove game { $number }?
pad-remove-guess-title = Remove guess { $number }?
pad-remove-guess-text = The guess and its answer will leave the board.
pad-remove = Remove
pad-changed-title = Changed in another tab
pad-changed-text = This pad was changed while you had the form open. Saving may replace that change.
pad-changed-keep = Don't save
pad-changed-save = Save mine instead
pad-game-reads = Game { $number } is saved as { $scores }.
pad-score = { $name } { $chips }
pad-forget-label = Remove from this list: { $title } { $names }
pad-forget-title = Remove this pad?
pad-forget-text = It leaves this list, and this device can no longer write on it. Its link will still show it.
record-note = This is kept in this browser, with no account. Practice, pass-and-play and games in which a bot stood in for you don't count.
replay-coach = Coach:
rules-nutshell = In a nutshell
rules-tips = Tips
rules-house = House rules
rules-found = { $count } found, best first
rules-none-found = Nothing found. Try other words.
rules-at-this-table = At this table: { $rule }
rules-house-other = A table may choose instead: { $rule }
rules-house-usual = Usually: { $rule }
story-position = Play picks up from a set position.
story-reshuffled = The pile was shuffled into a new deck.
story-hands-cw = Every hand passed to the left.
story-hands-ccw = Every hand passed to the right.
story-dealt = { $name } dealt, and turned up { $card }.
story-played = { $name } played { $card }.
story-played-drawn = { $name } had to play the drawn { $card }.
story-added = { $name } added { $card }.
story-covered = { $name } covered the magnet with { $card }.
story-stacked = { $name } passed the penalty on with { $card }.
story-drew =
    { $count ->
        [one] { $name } drew a card.
       *[other] { $name } drew { $count } cards.
    }
story-drew-cards = { $name } drew { $cards }.
story-milked =
    { $count ->
        [one] { $name } drew a card for the Milk It.
       *[other] { $name } drew { $count } cards for the Milk It.
    }
story-milked-cards = { $name } drew { $cards } for the Milk It.
story-milked-nothing = { $name } found nothing left to draw for the Milk It.
story-took-bell = { $name } took the COWBELL from { $giver }.
story-took-your-bell = { $name } took the COWBELL from you.
story-took-pile-bell = { $name } took the COWBELL from the pile.
story-had-bell = { $name } already had the COWBELL.
story-no-bell = { $name } got no COWBELL from anyone.
story-called = { $name } called { $scene }.
story-passed = { $name } passed, with nothing to draw.
story-left-uncovered = { $name } left the magnet uncovered, with nothing to draw.
story-ended-combo = { $name } ended the combo.
story-won = { $name } rang the COWBELL to win!
story-you-dealt = You dealt, and turned up { $card }.
story-you-played = You played { $card }.
story-you-played-drawn = You had to play the drawn { $card }.
story-you-added = You added { $card }.
story-you-covered = You covered the magnet with { $card }.
story-you-stacked = You passed the penalty on with { $card }.
story-you-drew =
    { $count ->
        [one] You drew a card.
       *[other] You drew { $count } cards.
    }
story-you-drew-cards = You drew { $cards }.
story-you-milked =
    { $count ->
        [one] You drew a card for the Milk It.
       *[other] You drew { $count } cards for the Milk It.
    }
story-you-milked-cards = You drew { $cards } for the Milk It.
story-you-milked-nothing = You found nothing left to draw for the Milk It.
story-you-took-bell = You took the COWBELL from { $giver }.
story-you-took-pile-bell = You took the COWBELL from the pile.
story-you-had-bell = You already had the COWBELL.
story-you-no-bell = You got no COWBELL from anyone.
story-you-called = You called { $scene }.
story-you-passed = You passed, with nothing to draw.
story-you-left-uncovered = You left the magnet uncovered, with nothing to draw.
story-you-ended-combo = You ended the combo.
story-you-won = You rang the COWBELL to win!
table-cover = Cover my cards
table-covered = The cards are covered
table-turn = It's { $name }'s turn.
table-pass = Pass to { $name }
table-pass-spoken = Pass the device to { $name }.
table-i-am = I'm { $name }
table-remove = Remove from this device
table-remove-note = Do this once { $name } is playing on another device. Otherwise they will have to ask for their seat back.
table-time-left =
    { $seconds ->
        [one] { $seconds } second left
       *[other] { $seconds } seconds left
    }
table-next-deal =
    { $seconds ->
        [one] The next game starts in { $seconds } second.
       *[other] The next game starts in { $seconds } seconds.
    }
table-timed-out = Time's up. A bot is finishing your turn.
table-timed-out-named = Time's up. A bot is finishing { $name }'s turn.
table-paused = The table is paused.
table-resume = Resume
table-ended = The host ended this table.
table-scores = Scores
table-missed-seat = The game started before you sat down, so you're watching.
table-seat-taken = { $name } has just taken this seat.
table-claim-explained = Ask for { $name }'s seat, cards and all. Give your own name, so that the table knows who is asking.
table-claim-ask = Ask for it
table-claim-question = { $name } asks for { $owner }'s seat.
table-claim-waiting = Waiting for { $names } to let you in\u2026
table-claim-other-device = Choose Allow on the device where { $name } is playing now.
table-claim-all-away = Only { $names } can let you in. Ask them to open this table.
table-claim-nobody = Nobody is here to let you in. Open this table on the device that had the seat.
table-claim-unopposed = Nobody else is here.
table-claim-soon =
    { $seconds ->
        [one] The seat is yours in { $seconds } second.
       *[other] The seat is yours in { $seconds } seconds.
    }
table-claim-cancel = Cancel
table-claim-new-table = New table
table-claim-not-granted = Your request for that seat wasn't granted.
table-forget-waiting = It leaves this list, and your seat opens for someone else.
table-forget-playing = It leaves this list, and this device can no longer play your seat. The others can let a bot play it.
table-forget-finished = It leaves this list. Anyone with the link can still open the table.
table-games = Replay any game
table-games-loading = Fetching the games\u2026
table-games-game = Game { $game }: { $name } won
table-games-match = Match { $match }: { $name } won
table-games-match-game = Match { $match }, game { $game }: { $name } won
`;var Gn="en-GB",Ge=new oe(Gn,{useIsolating:!1});Ge.addResource(new re(Kn));function Zn(n,e){let t=Ge.getMessage(n)?.value;return t?Ge.formatPattern(t,e):""}function Xt({key:n,args:e={}}){let t=Object.entries(e).map(([o,a])=>[o,typeof a=="object"?Xt(a):a]);return Zn(n,Object.fromEntries(t))}function Lr(n,e){let t=Object.entries(e).map(([a,r])=>[a,typeof r=="object"?`\0${a}\0`:r]);return Zn(n,Object.fromEntries(t)).split("\0").map((a,r)=>r%2?e[a]:a)}var Rr=n=>new Intl.ListFormat(Gn).format(n);export{C as a,le as b,Jt as c,Qt as d,h as e,vt as f,kt as g,Et as h,Tt as i,X as j,ao as k,V as l,J as m,it as n,so as o,io as p,we as q,De as r,A as s,W as t,B as u,xn as v,$n as w,ut as x,Re as y,Oe as z,He as A,be as B,ft as C,pt as D,So as E,gt as F,Ue as G,ne as H,yt as I,Pn as J,_t as K,Zn as L,Xt as M,Lr as N,Rr as O};
