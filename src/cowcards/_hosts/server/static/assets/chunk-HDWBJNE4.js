var he,b,Qe,Zt,z,Ze,et,tt,Ee,se,Z,nt,Se,$e,Te,ot,ce={},de=[],Xt=/acit|ex(?:s|g|n|p|$)|rph|grid|ows|mnc|ntw|ine[ch]|zoo|^ord|itera/i,fe=Array.isArray;function L(t,e){for(var n in e)t[n]=e[n];return t}function Ce(t){t&&t.parentNode&&t.parentNode.removeChild(t)}function Jt(t,e,n){var o,a,r,i={};for(r in e)r=="key"?o=e[r]:r=="ref"?a=e[r]:i[r]=e[r];if(arguments.length>2&&(i.children=arguments.length>3?he.call(arguments,2):n),typeof t=="function"&&t.defaultProps!=null)for(r in t.defaultProps)i[r]===void 0&&(i[r]=t.defaultProps[r]);return ie(t,i,o,a,null)}function ie(t,e,n,o,a){var r={type:t,props:e,key:n,ref:o,__k:null,__:null,__b:0,__e:null,__c:null,constructor:void 0,__v:a??++Qe,__i:-1,__u:0};return a==null&&b.vnode!=null&&b.vnode(r),r}function M(t){return t.children}function le(t,e){this.props=t,this.context=e}function j(t,e){if(e==null)return t.__?j(t.__,t.__i+1):null;for(var n;e<t.__k.length;e++)if((n=t.__k[e])!=null&&n.__e!=null)return n.__e;return typeof t.type=="function"?j(t):null}function Qt(t){if(t.__P&&t.__d){var e=t.__v,n=e.__e,o=[],a=[],r=L({},e);r.__v=e.__v+1,b.vnode&&b.vnode(r),Ae(t.__P,r,e,t.__n,t.__P.namespaceURI,32&e.__u?[n]:null,o,n??j(e),!!(32&e.__u),a),r.__v=e.__v,r.__.__k[r.__i]=r,lt(o,r,a),e.__e=e.__=null,r.__e!=n&&rt(r)}}function rt(t){if((t=t.__)!=null&&t.__c!=null)return t.__e=t.__c.base=null,t.__k.some(function(e){if(e!=null&&e.__e!=null)return t.__e=t.__c.base=e.__e}),rt(t)}function Me(t){(!t.__d&&(t.__d=!0)&&z.push(t)&&!ue.__r++||Ze!=b.debounceRendering)&&((Ze=b.debounceRendering)||et)(ue)}function ue(){try{for(var t,e=1;z.length;)z.length>e&&z.sort(tt),t=z.shift(),e=z.length,Qt(t)}finally{z.length=ue.__r=0}}function at(t,e,n,o,a,r,i,c,p,l,u){var g,s,m,k,T,$,E=o&&o.__k||de,_=e.length;for(p=en(n,e,E,p,_),g=0;g<_;g++)(m=n.__k[g])!=null&&(s=m.__i!=-1&&E[m.__i]||ce,m.__i=g,$=Ae(t,m,s,a,r,i,c,p,l,u),k=m.__e,m.ref&&s.ref!=m.ref&&(s.ref&&Ie(s.ref,null,m),u.push(m.ref,m.__c||k,m)),T==null&&k!=null&&(T=k),4&m.__u?(p=st(m,p,t),s.__e&&(s.__e=null)):typeof m.type=="function"&&$!==void 0?p=$:k&&(p=k.nextSibling),m.__u&=-7);return n.__e=T,p}function en(t,e,n,o,a){var r,i,c,p,l,u=n.length,g=u,s=0;for(t.__k=new Array(a),r=0;r<a;r++)(i=e[r])!=null&&typeof i!="boolean"&&typeof i!="function"?(typeof i=="string"||typeof i=="number"||typeof i=="bigint"||i.constructor==String?i=t.__k[r]=ie(null,i,null,null,null):fe(i)?i=t.__k[r]=ie(M,{children:i},null,null,null):i.constructor===void 0&&i.__b>0?i=t.__k[r]=ie(i.type,i.props,i.key,i.ref?i.ref:null,i.__v):t.__k[r]=i,p=r+s,i.__=t,i.__b=t.__b+1,c=null,(l=i.__i=tn(i,n,p,g))!=-1&&(g--,(c=n[l])&&(c.__u|=2)),c==null||c.__v==null?(l==-1&&(a>u?s--:a<u&&s++),typeof i.type!="function"&&(i.__u|=4)):l!=p&&(l==p-1?s--:l==p+1?s++:(l>p?s--:s++,i.__u|=4))):t.__k[r]=null;if(g)for(r=0;r<u;r++)(c=n[r])!=null&&(2&c.__u)==0&&(c.__e==o&&(o=j(c)),dt(c,c));return o}function st(t,e,n){var o,a;if(typeof t.type=="function"){for(o=t.__k,a=0;o&&a<o.length;a++)o[a]&&(o[a].__=t,e=st(o[a],e,n));return e}t.__e!=e&&(e&&t.type&&!e.parentNode&&(e=j(t)),e=n.insertBefore(t.__e,e||null));do e=e&&e.nextSibling;while(e!=null&&e.nodeType==8);return e}function tn(t,e,n,o){var a,r,i,c=t.key,p=t.type,l=e[n],u=l!=null&&(2&l.__u)==0;if(l===null&&c==null||u&&c==l.key&&p==l.type)return n;if(o>(u?1:0)){for(a=n-1,r=n+1;a>=0||r<e.length;)if((l=e[i=a>=0?a--:r++])!=null&&(2&l.__u)==0&&c==l.key&&p==l.type)return i}return-1}function Xe(t,e,n){e[0]=="-"?t.setProperty(e,n??""):t[e]=n==null?"":typeof n!="number"||Xt.test(e)?n:n+"px"}function ae(t,e,n,o,a){var r,i;e:if(e=="style")if(typeof n=="string")t.style.cssText=n;else{if(typeof o=="string"&&(t.style.cssText=o=""),o)for(e in o)n&&e in n||Xe(t.style,e,"");if(n)for(e in n)o&&n[e]==o[e]||Xe(t.style,e,n[e])}else if(e[0]=="o"&&e[1]=="n")r=e!=(e=e.replace(nt,"$1")),i=e.toLowerCase(),e=i in t||e=="onFocusOut"||e=="onFocusIn"?i.slice(2):e.slice(2),t.l||(t.l={}),t.l[e+r]=n,n?o?n[Z]=o[Z]:(n[Z]=Se,t.addEventListener(e,r?Te:$e,r)):t.removeEventListener(e,r?Te:$e,r);else{if(a=="http://www.w3.org/2000/svg")e=e.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(e!="width"&&e!="height"&&e!="href"&&e!="list"&&e!="form"&&e!="tabIndex"&&e!="download"&&e!="rowSpan"&&e!="colSpan"&&e!="role"&&e!="popover"&&e in t)try{t[e]=n??"";break e}catch{}typeof n=="function"||(n==null||n===!1&&e[4]!="-"?t.removeAttribute(e):t.setAttribute(e,e=="popover"&&n==1?"":n))}}function Je(t){return function(e){if(this.l){var n=this.l[e.type+t];if(e[se]==null)e[se]=Se++;else if(e[se]<n[Z])return;return n(b.event?b.event(e):e)}}}function Ae(t,e,n,o,a,r,i,c,p,l){var u,g,s,m,k,T,$,E,_,C,U,R,O,Y,H,d,f=e.type;if(e.constructor!==void 0)return null;128&n.__u&&(p=!!(32&n.__u),r=[c=e.__e=n.__e]),(u=b.__b)&&u(e);e:if(typeof f=="function"){g=i.length;try{if(_=e.props,C=f.prototype&&f.prototype.render,U=(u=f.contextType)&&o[u.__c],R=u?U?U.props.value:u.__:o,n.__c?E=(s=e.__c=n.__c).__=s.__E:(C?e.__c=s=new f(_,R):(e.__c=s=new le(_,R),s.constructor=f,s.render=on),U&&U.sub(s),s.state||(s.state={}),s.__n=o,m=s.__d=!0,s.__h=[],s._sb=[]),C&&s.__s==null&&(s.__s=s.state),C&&f.getDerivedStateFromProps!=null&&(s.__s==s.state&&(s.__s=L({},s.__s)),L(s.__s,f.getDerivedStateFromProps(_,s.__s))),k=s.props,T=s.state,s.__v=e,m)C&&f.getDerivedStateFromProps==null&&s.componentWillMount!=null&&s.componentWillMount(),C&&s.componentDidMount!=null&&s.__h.push(s.componentDidMount);else{if(C&&f.getDerivedStateFromProps==null&&_!==k&&s.componentWillReceiveProps!=null&&s.componentWillReceiveProps(_,R),e.__v==n.__v||!s.__e&&s.shouldComponentUpdate!=null&&s.shouldComponentUpdate(_,s.__s,R)===!1){e.__v!=n.__v&&(s.props=_,s.state=s.__s,s.__d=!1),e.__e=n.__e,e.__k=n.__k,e.__k.some(function(w){w&&(w.__=e)}),de.push.apply(s.__h,s._sb),s._sb=[],s.__h.length&&i.push(s),c=j(n);break e}s.componentWillUpdate!=null&&s.componentWillUpdate(_,s.__s,R),C&&s.componentDidUpdate!=null&&s.__h.push(function(){s.componentDidUpdate(k,T,$)})}if(s.context=R,s.props=_,s.__P=t,s.__e=!1,O=b.__r,Y=0,C)s.state=s.__s,s.__d=!1,O&&O(e),u=s.render(s.props,s.state,s.context),de.push.apply(s.__h,s._sb),s._sb=[];else do s.__d=!1,O&&O(e),u=s.render(s.props,s.state,s.context),s.state=s.__s;while(s.__d&&++Y<25);s.state=s.__s,s.getChildContext!=null&&(o=L(L({},o),s.getChildContext())),C&&!m&&s.getSnapshotBeforeUpdate!=null&&($=s.getSnapshotBeforeUpdate(k,T)),H=u!=null&&u.type===M&&u.key==null?ct(u.props.children):u,c=at(t,fe(H)?H:[H],e,n,o,a,r,i,c,p,l),s.base=e.__e,e.__u&=-161,s.__h.length&&i.push(s),E&&(s.__E=s.__=null)}catch(w){if(i.length=g,e.__v=null,p||r!=null){if(w.then){for(e.__u|=p?160:128;c&&c.nodeType==8&&c.nextSibling;)c=c.nextSibling;r!=null&&(r[r.indexOf(c)]=null),e.__e=c}else if(r!=null)for(d=r.length;d--;)Ce(r[d])}else e.__e=n.__e;e.__k==null&&(e.__k=n.__k||[]),w.then||it(e),b.__e(w,e,n)}}else r==null&&e.__v==n.__v?(e.__k=n.__k,e.__e=n.__e):c=e.__e=nn(n.__e,e,n,o,a,r,i,p,l);return(u=b.diffed)&&u(e),128&e.__u?void 0:c}function it(t){t&&(t.__c&&(t.__c.__e=!0),t.__k&&t.__k.some(it))}function lt(t,e,n){for(var o=0;o<n.length;o++)Ie(n[o],n[++o],n[++o]);b.__c&&b.__c(e,t),t.some(function(a){try{t=a.__h,a.__h=[],t.some(function(r){r.call(a)})}catch(r){b.__e(r,a.__v)}})}function ct(t){return typeof t!="object"||t==null||t.__b>0?t:fe(t)?t.map(ct):t.constructor!==void 0?null:L({},t)}function nn(t,e,n,o,a,r,i,c,p){var l,u,g,s,m,k,T,$=n.props||ce,E=e.props,_=e.type;if(_=="svg"?a="http://www.w3.org/2000/svg":_=="math"?a="http://www.w3.org/1998/Math/MathML":a||(a="http://www.w3.org/1999/xhtml"),r!=null){for(l=0;l<r.length;l++)if((m=r[l])&&"setAttribute"in m==!!_&&(_?m.localName==_:m.nodeType==3)){t=m,r[l]=null;break}}if(t==null){if(_==null)return document.createTextNode(E);t=document.createElementNS(a,_,E.is&&E),c&&(b.__m&&b.__m(e,r),c=!1),r=null}if(_==null)$===E||c&&t.data==E||(t.data=E);else{if(r=_=="textarea"&&E.defaultValue!=null?null:r&&he.call(t.childNodes),!c&&r!=null)for($={},l=0;l<t.attributes.length;l++)$[(m=t.attributes[l]).name]=m.value;for(l in $)m=$[l],l=="dangerouslySetInnerHTML"?g=m:l=="children"||l in E||l=="value"&&"defaultValue"in E||l=="checked"&&"defaultChecked"in E||ae(t,l,null,m,a);for(l in E)m=E[l],l=="children"?s=m:l=="dangerouslySetInnerHTML"?u=m:l=="value"?k=m:l=="checked"?T=m:c&&typeof m!="function"||$[l]===m||ae(t,l,m,$[l],a);if(u)c||g&&(u.__html==g.__html||u.__html==t.innerHTML)||(t.innerHTML=u.__html),e.__k=[];else if(g&&(t.innerHTML=""),at(e.type=="template"?t.content:t,fe(s)?s:[s],e,n,o,_=="foreignObject"?"http://www.w3.org/1999/xhtml":a,r,i,r?r[0]:n.__k&&j(n,0),c,p),r!=null)for(l=r.length;l--;)Ce(r[l]);c&&_!="textarea"||(l="value",_=="progress"&&k==null?t.removeAttribute("value"):k!=null&&(k!==t[l]||_=="progress"&&!k||_=="option"&&k!=$[l])&&ae(t,l,k,$[l],a),l="checked",T!=null&&T!=t[l]&&ae(t,l,T,$[l],a))}return t}function Ie(t,e,n){try{if(typeof t=="function"){var o=typeof t.__u=="function";o&&t.__u(),o&&e==null||(t.__u=t(e))}else t.current=e}catch(a){b.__e(a,n)}}function dt(t,e,n){var o,a;if(b.unmount&&b.unmount(t),(o=t.ref)&&(o.current&&o.current!=t.__e||Ie(o,null,e)),(o=t.__c)!=null){if(o.componentWillUnmount)try{o.componentWillUnmount()}catch(r){b.__e(r,e)}o.base=o.__P=o.__n=null}if(o=t.__k)for(a=0;a<o.length;a++)o[a]&&dt(o[a],e,n||typeof t.type!="function");n||Ce(t.__e),t.__c=t.__=t.__e=void 0}function on(t,e,n){return this.constructor(t,n)}function Jn(t,e,n){var o,a,r,i;e==document&&(e=document.documentElement),b.__&&b.__(t,e),a=(o=typeof n=="function")?null:n&&n.__k||e.__k,r=[],i=[],Ae(e,t=(!o&&n||e).__k=Jt(M,null,[t]),a||ce,ce,e.namespaceURI,!o&&n?[n]:a?null:e.firstChild?he.call(e.childNodes):null,r,!o&&n?n:a?a.__e:e.firstChild,o,i),lt(r,t,i),t.props.children=null}function Qn(t){function e(n){var o,a;return this.getChildContext||(o=new Set,(a={})[e.__c]=this,this.getChildContext=function(){return a},this.componentWillUnmount=function(){o=null},this.shouldComponentUpdate=function(r){this.props.value!=r.value&&o.forEach(function(i){i.__e=!0,Me(i)})},this.sub=function(r){o.add(r);var i=r.componentWillUnmount;r.componentWillUnmount=function(){o&&o.delete(r),i&&i.call(r)}}),n.children}return e.__c="__cC"+ot++,e.__=t,e.Provider=e.__l=(e.Consumer=function(n,o){return n.children(o)}).contextType=e,e}he=de.slice,b={__e:function(t,e,n,o){for(var a,r,i;e=e.__;)if((a=e.__c)&&!a.__)try{if((r=a.constructor)&&r.getDerivedStateFromError!=null&&(a.setState(r.getDerivedStateFromError(t)),i=a.__d),a.componentDidCatch!=null&&(a.componentDidCatch(t,o||{}),i=a.__d),i)return a.__E=a}catch(c){t=c}throw t}},Qe=0,Zt=function(t){return t!=null&&t.constructor===void 0},le.prototype.setState=function(t,e){var n;n=this.__s!=null&&this.__s!=this.state?this.__s:this.__s=L({},this.state),typeof t=="function"&&(t=t(L({},n),this.props)),t&&L(n,t),t!=null&&this.__v&&(e&&this._sb.push(e),Me(this))},le.prototype.forceUpdate=function(t){this.__v&&(this.__e=!0,t&&this.__h.push(t),Me(this))},le.prototype.render=M,z=[],et=typeof Promise=="function"?Promise.prototype.then.bind(Promise.resolve()):setTimeout,tt=function(t,e){return t.__v.__b-e.__v.__b},ue.__r=0,Ee=Math.random().toString(8),se="__d"+Ee,Z="__a"+Ee,nt=/(PointerCapture)$|Capture$/i,Se=0,$e=Je(!1),Te=Je(!0),ot=0;var rn=0;function h(t,e,n,o,a,r){e||(e={});var i,c,p=e;if("ref"in p)for(c in p={},e)c=="ref"?i=e[c]:p[c]=e[c];var l={type:t,props:p,key:n,ref:i,__k:null,__:null,__b:0,__e:null,__c:null,constructor:void 0,__v:--rn,__i:-1,__u:0,__source:a,__self:r};if(typeof t=="function"&&(i=t.defaultProps))for(c in i)p[c]===void 0&&(p[c]=i[c]);return b.vnode&&b.vnode(l),l}var D,y,Ne,ut,me=0,bt=[],x=b,ht=x.__b,ft=x.__r,pt=x.diffed,mt=x.__c,gt=x.unmount,_t=x.__;function q(t,e){x.__h&&x.__h(y,t,me||e),me=0;var n=y.__H||(y.__H={__:[],__h:[]});return t>=n.__.length&&n.__.push({}),n.__[t]}function X(t){return me=1,an(yt,t)}function an(t,e,n){var o=q(D++,2);if(o.t=t,!o.__c&&(o.__=[n?n(e):yt(void 0,e),function(c){var p=o.__N?o.__N[0]:o.__[0],l=o.t(p,c);p!==l&&(o.__N=[l,o.__[1]],o.__c.setState({}))}],o.__c=y,!y.__f)){var a=function(c,p,l){if(!o.__c.__H)return!0;var u=!1,g=o.__c.props!==c;if(o.__c.__H.__.some(function(m){if(m.__N){u=!0;var k=m.__[0];m.__=m.__N,m.__N=void 0,k!==m.__[0]&&(g=!0)}}),r){var s=r.call(this,c,p,l);return u?s||g:s}return!u||g};y.__f=!0;var r=y.shouldComponentUpdate,i=y.componentWillUpdate;y.componentWillUpdate=function(c,p,l){if(this.__e){var u=r;r=void 0,a(c,p,l),r=u}i&&i.call(this,c,p,l)},y.shouldComponentUpdate=a}return o.__N||o.__}function ao(t,e){var n=q(D++,3);!x.__s&&Re(n.__H,e)&&(n.__=t,n.u=e,y.__H.__h.push(n))}function W(t,e){var n=q(D++,4);!x.__s&&Re(n.__H,e)&&(n.__=t,n.u=e,y.__h.push(n))}function J(t){return me=5,sn(function(){return{current:t}},[])}function sn(t,e){var n=q(D++,7);return Re(n.__H,e)&&(n.__=t(),n.__H=e,n.__h=t),n.__}function so(t){var e=y.context[t.__c],n=q(D++,9);return n.c=t,e?(n.__==null&&(n.__=!0,e.sub(y)),e.props.value):t.__}function io(t){var e=q(D++,10),n=X();return e.__=t,y.componentDidCatch||(y.componentDidCatch=function(o,a){e.__&&e.__(o,a),n[1](o)}),[n[0],function(){n[1](void 0)}]}function ge(){var t=q(D++,11);if(!t.__){for(var e=y.__v;e!==null&&!e.__m&&e.__!==null;)e=e.__;var n=e.__m||(e.__m=[0,0]);t.__="P"+n[0]+"-"+n[1]++}return t.__}function ln(){for(var t;t=bt.shift();){var e=t.__H;if(t.__P&&e)try{e.__h.some(pe),e.__h.some(Pe),e.__h=[]}catch(n){e.__h=[],x.__e(n,t.__v)}}}x.__b=function(t){y=null,ht&&ht(t)},x.__=function(t,e){t&&e.__k&&e.__k.__m&&(t.__m=e.__k.__m),_t&&_t(t,e)},x.__r=function(t){ft&&ft(t),D=0;var e=(y=t.__c).__H;e&&(Ne===y?(e.__h=[],y.__h=[],e.__.some(function(n){n.__N&&(n.__=n.__N),n.u=n.__N=void 0})):(e.__h.some(pe),e.__h.some(Pe),e.__h=[],D=0)),Ne=y},x.diffed=function(t){pt&&pt(t);var e=t.__c;e&&e.__H&&(e.__H.__h.length&&(bt.push(e)!==1&&ut===x.requestAnimationFrame||((ut=x.requestAnimationFrame)||cn)(ln)),e.__H.__.some(function(n){n.u&&(n.__H=n.u,n.u=void 0)})),Ne=y=null},x.__c=function(t,e){e.some(function(n){try{n.__h.some(pe),n.__h=n.__h.filter(function(o){return!o.__||Pe(o)})}catch(o){e.some(function(a){a.__h&&(a.__h=[])}),e=[],x.__e(o,n.__v)}}),mt&&mt(t,e)},x.unmount=function(t){gt&&gt(t);var e,n=t.__c;n&&n.__H&&(n.__H.__.some(function(o){try{pe(o)}catch(a){e=a}}),n.__H=void 0,e&&x.__e(e,n.__v))};var wt=typeof requestAnimationFrame=="function";function cn(t){var e,n=function(){clearTimeout(o),wt&&cancelAnimationFrame(e),setTimeout(t)},o=setTimeout(n,35);wt&&(e=requestAnimationFrame(n))}function pe(t){var e=y,n=t.__c;typeof n=="function"&&(t.__c=void 0,n()),y=e}function Pe(t){var e=y;t.__c=t.__(),y=e}function Re(t,e){return!t||t.length!==e.length||e.some(function(n,o){return n!==t[o]})}function yt(t,e){return typeof e=="function"?e(t):e}var I=class{constructor(e){this.value=e}value;listeners=new Set;get(){return this.value}set(e){this.value=e;for(let n of[...this.listeners])n()}patch(e){this.set({...this.value,...e})}subscribe(e){return this.listeners.add(e),()=>this.listeners.delete(e)}};function V(t){let[,e]=X({value:t.get()}),n=t.get();return W(()=>{let o=()=>e({value:t.get()});return t.get()!==n&&o(),t.subscribe(o)},[t]),n}var F=new I([]);var _e=new I([]),Q=new I([]),dn=0;function vt(t,e,n,o){let a={id:++dn,text:e};t.set([...t.get(),a].slice(-n)),setTimeout(()=>t.set(t.get().filter(r=>r!==a)),o)}function kt(t){vt(_e,t,40,1e4)}function xt(t){Q.set(Q.get().filter(e=>e.text!==t)),vt(Q,t,2,2200+45*t.length),kt(t)}function un(){_e.set([]),Q.set([])}function Le(t){xt(t instanceof Error?t.message:String(t))}function De({layer:t}){let e=V(F).at(-1)?.id===t,n=V(Q),o=V(_e),a=J(null);return W(()=>{t===void 0&&document.body.style.setProperty("--toasts",`${a.current?.offsetHeight??0}px`)},[t,e,n]),h(M,{children:[h("div",{ref:a,class:"toasts","aria-hidden":"true",children:e&&n.map(({id:r,text:i})=>h("p",{class:"toast",children:i},r))}),h("div",{class:"sr-only","aria-live":"polite","data-announcer":!0,children:e&&o.map(({id:r,text:i})=>h("p",{children:i},r))})]})}F.subscribe(()=>_e.set([]));var Et="M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18z",$t="M4 9.5v5h3.5L12 19V5L7.5 9.5z",hn={back:"m14.5 5-7 7 7 7",next:"m9.5 5 7 7-7 7",down:"m6.5 9.5 5.5 5.5 5.5-5.5",more:"M5 11a1 1 0 1 0 .1 0zM12 11a1 1 0 1 0 .1 0zM19 11a1 1 0 1 0 .1 0z",dice:"M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM8.5 8.5h.1M12 12h.1M15.5 15.5h.1",close:"m6 6 12 12M18 6 6 18",check:"m5 12.5 4.5 4.5L19 7",plus:"M12 5v14M5 12h14",minus:"M5 12h14",menu:"M4 6.5h16M4 12h16M4 17.5h16",home:"M4 20V10l3-4.5L12 3l5 2.5 3 4.5v10zM9 20v-7h6v7",play:"M8 5v14l11-7z",pause:"M8.5 5v14M15.5 5v14",settings:"M4 7h8m5 0h3M4 17h3m5 0h8M14.5 4.5v5M9.5 14.5v5",sound:`${$t}M15.5 9a4 4 0 0 1 0 6M18 6.5a7.5 7.5 0 0 1 0 11`,muted:`${$t}M16 9.5l5 5m0-5-5 5`,hint:"M9.5 21h5M9 17.5c0-3-3-4-3-8.5a6 6 0 0 1 12 0c0 4.5-3 5.5-3 8.5z",log:"M6 3h12a1 1 0 0 1 1 1v16a1 1 0 0 1-1 1H6a1 1 0 0 1-1-1V4a1 1 0 0 1 1-1zM9 8h6M9 12h6M9 16h3",chat:"M6 4h12a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3h-6l-5 4v-4H6a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM9 9.5q3 3 6 0",book:"M12 6.5C10 4.5 6 4.5 3 5v13.5c3-.5 7-.5 9 1.5 2-2 6-2 9-1.5V5c-3-.5-7-.5-9 1.5V20",people:"M9 4a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7zM2.5 20a6.5 6 0 0 1 13 0M16 4.5a3.3 3.3 0 0 1 0 6.2M18.5 14.7c2 1 3 3 3 5.3",bot:"M7 8h10a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-6a3 3 0 0 1 3-3zM12 8V4M9 13v2M15 13v2",phone:"M8 2.5h8a2 2 0 0 1 2 2v15a2 2 0 0 1-2 2H8a2 2 0 0 1-2-2v-15a2 2 0 0 1 2-2zM11 18h2",copy:"M10 8h9a1 1 0 0 1 1 1v11a1 1 0 0 1-1 1h-9a1 1 0 0 1-1-1V9a1 1 0 0 1 1-1zM5 16H4V4a1 1 0 0 1 1-1h10v1",share:"M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",download:"M12 3v12m-4-4 4 4 4-4M5 20h14",wifi:"M2.5 9a14 14 0 0 1 19 0M6 12.8a9 9 0 0 1 12 0M9.3 16.3a4 4 0 0 1 5.4 0M12 20v.1",eye:"M2 12s3.5-7 10-7 10 7 10 7-3.5 7-10 7S2 12 2 12zM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z",clock:`${Et}M12 7.5V12l3 2`,help:`${Et}M9.5 9.5a2.5 2.5 0 1 1 3.5 2.3q-1 .5-1 1.5M12 16.8v.1`,crown:"M5 19 3 7l5.5 4L12 4.5l3.5 6.5L21 7l-2 12z",trophy:"M7 4h10v6a5 5 0 0 1-10 0zM7 6H3.5c0 4 1.5 5 3.5 5M17 6h3.5c0 4-1.5 5-3.5 5M12 15v5M8 20h8",again:"M4 4v5h5M4.5 9A8 8 0 1 1 4.5 15",erase:"M9 5h11a1 1 0 0 1 1 1v12a1 1 0 0 1-1 1H9l-6.5-7zM11.5 9.5l5 5m0-5-5 5",leave:"M10 4H5v16h5M10 12h11m-4-4 4 4-4 4",edit:"m4 20 1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",calendar:"M4 6h16v14H4zM4 10.5h16M8 3v4M16 3v4",chart:"M5 20v-7M12 20V4M19 20V9",search:"M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5 21 21",sort:"M7 4v16m-3.5-3.5L7 20l3.5-3.5M17 20V4m-3.5 3.5L17 4l3.5 3.5"};function Oe({name:t}){return h("svg",{class:"icon",viewBox:"0 0 24 24",fill:"none",stroke:"currentColor","stroke-width":"2.2","stroke-linecap":"round","stroke-linejoin":"round","aria-hidden":"true",children:h("path",{d:hn[t]})})}function ze(t){let{tone:e="plain",large:n,icon:o,label:a,href:r,submit:i,disabled:c,children:p}=t,[l,u]=X(!1),g={class:we("button",e,n&&"large",!p&&"round",t.class),"aria-label":a,title:p?void 0:a,"data-autofocus":t.autofocus||void 0},s=h(M,{children:[o&&h(Oe,{name:o}),p]});function m(k){if(c||l)return k.preventDefault();let T=t.onClick?.();T instanceof Promise&&(u(!0),T.catch(Le).finally(()=>u(!1)))}return r?h("a",{...g,href:r,children:s}):h("button",{...g,type:i?"submit":"button","aria-disabled":c||l||void 0,onClick:m,children:s})}function we(...t){return t.filter(Boolean).join(" ")}function fn({label:t,hideLabel:e,note:n,options:o,value:a,onChange:r}){let i=ge();return h("fieldset",{class:"choice",children:[h("legend",{class:e?"sr-only":void 0,children:t}),h("div",{class:"choice-options",children:o.map(([c,p])=>h("label",{class:c===a?"chosen":void 0,children:[h("input",{type:"radio",name:i,checked:c===a,onChange:()=>r(c)}),h("span",{children:p})]},String(c)))}),n&&h("p",{class:"soft",children:n})]})}function pn({label:t,note:e,on:n,onChange:o}){return h("label",{class:"switch",children:[h("span",{children:[t,e&&h("span",{class:"soft",children:e})]}),h("input",{type:"checkbox",checked:n,onChange:()=>o(!n)})]})}var Fe={finger:40,mouse:12},Mt="a, button, input, label, select, summary, dialog, [role=button]",be=t=>t?.closest?.(Mt)??null;function ee(t){return!t||t.tagName==="DIALOG"?"":`${`${t.textContent}${t.getAttribute("title")??""}`.replace(/\P{L}/gu,"")} ${t.getAttribute("href")}`}var St=({offered:t},e)=>e.isConnected&&t.get(e)?.meaning===ee(e);function mn({target:t,clientX:e,clientY:n,timeStamp:o,pointerType:a}){let r=t.closest("dialog"),i=[...r?[r]:[],...(r??document).querySelectorAll(Mt)],c=new Map(i.map(l=>[l,{meaning:ee(l),box:l.getBoundingClientRect()}])),p=a==="mouse"?Fe.mouse:Fe.finger;return{x:e,y:n,time:o,reach:p,control:be(t),offered:c}}function gn(t,e,n){if(!n||Math.hypot(t.x-n.x,t.y-n.y)>t.reach||t.time-n.time>500&&t.time-n.changed>350)return!1;if(!St(n,e))return!0;if(e===n.control)return!1;let o=n.offered.get(e)?.box;return(o?Math.max(o.left-t.x,t.x-o.right,o.top-t.y,t.y-o.bottom):1/0)>Fe.mouse||n.control!==null&&!n.control.isConnected}function Tt(t){t.preventDefault(),t.stopImmediatePropagation()}var Ue=-1/0;function Co(){let t=null,e=null,n=null,o,a=()=>{};function r(u){let g={control:u.control,meaning:ee(u.control)};a=()=>{if(performance.now()-u.time>2e3)return clearInterval(o);let s=be(document.elementFromPoint(u.x,u.y)),m=ee(s);(s!==g.control||m!==g.meaning)&&(u.changed=performance.now()),g={control:s,meaning:m}},clearInterval(o),o=setInterval(a,50)}function i({target:u}){let g=be(u);return!t||!g?!1:!St(t,g)||gn(t,g,e)}function c(u){a(),t=mn(u)}function p(u){Ue=u.timeStamp,t&&u.detail>0&&(i(u)?Tt(u):(e={...t,time:u.timeStamp,changed:-1/0},r(e))),t=null}function l(u){if(Ue=u.timeStamp,u.key!=="Enter")return;let g={target:u.target,meaning:ee(be(u.target))};u.repeat?(n?.target!==g.target||n.meaning!==g.meaning)&&Tt(u):n=g}addEventListener("pointerdown",c,!0),addEventListener("mousedown",u=>i(u)&&u.preventDefault(),!0),addEventListener("click",p,!0),addEventListener("keydown",l,!0)}function Ct(t){performance.now()-Ue<500||(t.toggleAttribute("data-arriving",!0),setTimeout(()=>t.removeAttribute("data-arriving"),350))}function _n({title:t,onClose:e,wide:n,class:o,children:a}){let r=ge(),i=J(null),c=J(e);c.current=e,W(()=>{let l=i.current;if(l)return l.showModal(),Ct(l),l.querySelector("[data-autofocus]")?.focus({preventScroll:!0}),F.set([...F.get(),{id:r,close:()=>c.current()}]),()=>{l.close(),F.set(F.get().filter(u=>u.id!==r))}},[r]);function p({target:l,clientX:u,clientY:g}){if(!i.current||l!==i.current||"arriving"in i.current.dataset)return;let s=i.current.getBoundingClientRect();(u<s.left||u>s.right||g<s.top||g>s.bottom)&&e()}return h("dialog",{ref:i,class:we("panel sheet",n&&"wide",o),"aria-labelledby":r,onClick:p,onCancel:l=>l.target===i.current&&e(),children:[h("div",{class:"sheet-head",children:[h("h2",{id:r,children:t}),h(ze,{tone:"quiet",icon:"close",label:"Close",onClick:e})]}),h("div",{class:"stack",children:a}),h(De,{layer:r})]})}var wn="cowcards.";function Be(t,e,n=[]){return new He(wn+t,e,n)}var He=class extends I{constructor(n,o,a){super(o);this.key=n;this.defaults=o;this.upgrades=a;this.version=a.length+1,super.set(this.read()),addEventListener("storage",r=>r.key===n&&super.set(this.read()))}key;defaults;upgrades;version;unsaved=!1;set(n){try{localStorage.setItem(this.key,JSON.stringify({version:this.version,data:n})),this.unsaved=!1}catch{this.unsaved=!0}super.set(n)}patch(n){this.set({...this.read(),...n})}read(){if(this.unsaved)return this.get();try{let n=JSON.parse(localStorage.getItem(this.key)??"null");if(!Number.isInteger(n?.version)||typeof n.data!="object")return this.get();this.version=Math.max(this.version,n.version);let o=this.upgrades.slice(n.version-1);return{...this.defaults,...o.reduce((a,r)=>r(a),n.data)}}catch{return this.get()}}};var te=Be("settings",{name:"",theme:"system",motion:"system",sound:!0}),bn=()=>V(te),At=matchMedia("(prefers-color-scheme: dark)"),It=matchMedia("(prefers-reduced-motion: reduce)");function Nt(){let{motion:t}=te.get();return t==="system"?It.matches:t==="reduced"}function yn(){let t=()=>{let{theme:e}=te.get(),{dataset:n}=document.documentElement;n.theme=e==="system"?At.matches?"dark":"light":e,n.motion=Nt()?"reduced":"full"};t(),te.subscribe(t),At.addEventListener("change",t),It.addEventListener("change",t)}var Pt="#3a2416",ye=({y:t,apart:e})=>h("g",{stroke:"none",children:[32-e,32+e].map(n=>h("g",{children:[h("circle",{cx:n,cy:t,r:"2.7",fill:Pt}),h("circle",{cx:n+.9,cy:t-.9,r:"0.9",fill:"#fff"})]},n))}),vn=()=>h(M,{children:[h("path",{d:"M22 20q-7-3-5-11 3 5 9 6zM42 20q7-3 5-11-3 5-9 6z",fill:"#ffe29a"}),h("path",{d:"M19 23q-9-4-13 2 4 8 13 5zM45 23q9-4 13 2-4 8-13 5z",fill:"#8a5a3b"}),h("path",{d:"M17 30q0-16 15-16t15 16v12H17z",fill:"#fffaf0"}),h("path",{d:"M35 15q11 1 11 15v4q-12 2-12-8z",fill:"#c98f5e",stroke:"none"}),h("path",{d:"M17 42V30q0-16 15-16t15 16v12",fill:"none"}),h("rect",{x:"14",y:"36",width:"36",height:"19",rx:"9.5",fill:"#ffb3b0"}),h("path",{d:"M25 42v2M39 42v2M28 49q4 2.5 8 0",fill:"none"}),h(ye,{y:29,apart:7})]}),kn=()=>h(M,{children:[h("path",{d:"M25 21q-7-10 1-10 1-6 6-6t6 6q8 0 1 10z",fill:"#e04a36"}),h("path",{d:"M14 40q0-22 18-22t18 22q0 16-18 16T14 40z",fill:"#fffaf0"}),h("path",{d:"M32 43q-6 8-2 9 2 0 2-2 0 2 2 2 4-1-2-9z",fill:"#e04a36","stroke-width":"1.5"}),h("path",{d:"m26 39 6-4 6 4-6 6z",fill:"#ffb020"}),h("path",{d:"M20 41h1M43 41h1",stroke:"#ffc4bd","stroke-width":"5"}),h(ye,{y:33,apart:8})]}),xn=()=>h(M,{children:[h("path",{d:"M15 28q-5-10-1-16 9 0 13 7zM49 28q5-10 1-16-9 0-13 7z",fill:"#f58f9b"}),h("ellipse",{cx:"32",cy:"36",rx:"20",ry:"19",fill:"#ffc0c4"}),h("ellipse",{cx:"32",cy:"41",rx:"9",ry:"6.5",fill:"#f58f9b"}),h("path",{d:"M29 40v2M35 40v2"}),h(ye,{y:31,apart:9})]}),En=()=>h(M,{children:[h("path",{d:"M22 13a9 9 0 0 1 20 0 9 9 0 0 1 11 13 9 9 0 0 1 0 16 9 9 0 0 1-11 11 13 13 0 0 1-20 0 9 9 0 0 1-11-11 9 9 0 0 1 0-16 9 9 0 0 1 11-13z",fill:"#fffaf0"}),h("path",{d:"M21 27q-9 0-10 7 7 3 11-2zM43 27q9 0 10 7-7 3-11-2z",fill:"#c9a58a"}),h("path",{d:"M20 25q4 3 8-1 4 4 8 0 4 4 8 1 3 26-12 26T20 25z",fill:"#e8cdb4"}),h("path",{d:"m29 41 3 2 3-2M32 43v3",fill:"none"}),h(ye,{y:34,apart:6})]}),je=[[vn,"#8ecdf0"],[kn,"#ffd36b"],[xn,"#a5d98b"],[En,"#c9b3f0"]],$n={stroke:Pt,"stroke-width":2,"stroke-linecap":"round","stroke-linejoin":"round"};function Tn({seat:t}){let[e,n]=je[t%je.length]??je[0];return h("svg",{class:"avatar",viewBox:"0 0 64 64","aria-hidden":"true",children:[h("circle",{cx:"32",cy:"32",r:"32",fill:n}),h("g",{...$n,transform:"translate(3.2 3.6) scale(.9)",children:h(e,{})})]})}var N=class{constructor(e){this.value=e}valueOf(){return this.value}},v=class extends N{constructor(e="???"){super(e)}toString(e){return`{${this.value}}`}},S=class extends N{constructor(e,n={}){super(e),this.opts=n}toString(e){if(e)try{return e.memoizeIntlObject(Intl.NumberFormat,this.opts).format(this.value)}catch(n){e.reportError(n)}return this.value.toString(10)}},P=class t extends N{static supportsValue(e){if(typeof e=="number"||e instanceof Date)return!0;if(e instanceof N)return t.supportsValue(e.valueOf());if("Temporal"in globalThis){let n=globalThis.Temporal;if(e instanceof n.Instant||e instanceof n.PlainDateTime||e instanceof n.PlainDate||e instanceof n.PlainMonthDay||e instanceof n.PlainTime||e instanceof n.PlainYearMonth)return!0}return!1}constructor(e,n={}){e instanceof t?(n={...e.opts,...n},e=e.value):e instanceof N&&(e=e.valueOf()),typeof e=="object"&&"calendarId"in e&&n.calendar===void 0&&(n={...n,calendar:e.calendarId}),super(e),this.opts=n}[Symbol.toPrimitive](e){return e==="string"?this.toString():this.toNumber()}toNumber(){let e=this.value;if(typeof e=="number")return e;if(e instanceof Date)return e.getTime();if("epochMilliseconds"in e)return e.epochMilliseconds;if("toZonedDateTime"in e)return e.toZonedDateTime("UTC").epochMilliseconds;throw new TypeError("Unwrapping a non-number value as a number")}toString(e){if(e)try{return e.memoizeIntlObject(Intl.DateTimeFormat,this.opts).format(this.value)}catch(n){e.reportError(n)}return typeof this.value=="number"||this.value instanceof Date?new Date(this.value).toISOString():this.value.toString()}};var Rt=100,Mn="\u2068",Sn="\u2069";function Cn(t,e,n){if(n===e||n instanceof S&&e instanceof S&&n.value===e.value)return!0;if(e instanceof S&&typeof n=="string"){let o=t.memoizeIntlObject(Intl.PluralRules,e.opts).select(e.value);if(n===o)return!0}return!1}function Lt(t,e,n){return e[n]?K(t,e[n].value):(t.reportError(new RangeError("No default")),new v)}function qe(t,e){let n=[],o=Object.create(null);for(let a of e)a.type==="narg"?o[a.name]=ne(t,a.value):n.push(ne(t,a));return{positional:n,named:o}}function ne(t,e){switch(e.type){case"str":return e.value;case"num":return new S(e.value,{minimumFractionDigits:e.precision});case"var":return An(t,e);case"mesg":return In(t,e);case"term":return Nn(t,e);case"func":return Pn(t,e);case"select":return Rn(t,e);default:return new v}}function An(t,{name:e}){let n;if(t.params)if(Object.prototype.hasOwnProperty.call(t.params,e))n=t.params[e];else return new v(`$${e}`);else if(t.args&&Object.prototype.hasOwnProperty.call(t.args,e))n=t.args[e];else return t.reportError(new ReferenceError(`Unknown variable: $${e}`)),new v(`$${e}`);if(n instanceof N)return n;switch(typeof n){case"string":return n;case"number":return new S(n);case"object":if(P.supportsValue(n))return new P(n);default:return t.reportError(new TypeError(`Variable type not supported: $${e}, ${typeof n}`)),new v(`$${e}`)}}function In(t,{name:e,attr:n}){let o=t.bundle._messages.get(e);if(!o)return t.reportError(new ReferenceError(`Unknown message: ${e}`)),new v(e);if(n){let a=o.attributes[n];return a?K(t,a):(t.reportError(new ReferenceError(`Unknown attribute: ${n}`)),new v(`${e}.${n}`))}return o.value?K(t,o.value):(t.reportError(new ReferenceError(`No value: ${e}`)),new v(e))}function Nn(t,{name:e,attr:n,args:o}){let a=`-${e}`,r=t.bundle._terms.get(a);if(!r)return t.reportError(new ReferenceError(`Unknown term: ${a}`)),new v(a);if(n){let c=r.attributes[n];if(c){t.params=qe(t,o).named;let p=K(t,c);return t.params=null,p}return t.reportError(new ReferenceError(`Unknown attribute: ${n}`)),new v(`${a}.${n}`)}t.params=qe(t,o).named;let i=K(t,r.value);return t.params=null,i}function Pn(t,{name:e,args:n}){let o=t.bundle._functions[e];if(!o)return t.reportError(new ReferenceError(`Unknown function: ${e}()`)),new v(`${e}()`);if(typeof o!="function")return t.reportError(new TypeError(`Function ${e}() is not callable`)),new v(`${e}()`);try{let a=qe(t,n);return o(a.positional,a.named)}catch(a){return t.reportError(a),new v(`${e}()`)}}function Rn(t,{selector:e,variants:n,star:o}){let a=ne(t,e);if(a instanceof v)return Lt(t,n,o);for(let r of n){let i=ne(t,r.key);if(Cn(t,a,i))return K(t,r.value)}return Lt(t,n,o)}function Ve(t,e){if(t.dirty.has(e))return t.reportError(new RangeError("Cyclic reference")),new v;t.dirty.add(e);let n=[],o=t.bundle._useIsolating&&e.length>1;for(let a of e){if(typeof a=="string"){n.push(t.bundle._transform(a));continue}if(t.placeables++,t.placeables>Rt)throw t.dirty.delete(e),new RangeError(`Too many placeables expanded: ${t.placeables}, max allowed is ${Rt}`);o&&n.push(Mn),n.push(ne(t,a).toString(t)),o&&n.push(Sn)}return t.dirty.delete(e),n.join("")}function K(t,e){return typeof e=="string"?t.bundle._transform(e):Ve(t,e)}var ve=class{constructor(e,n,o){this.dirty=new WeakSet,this.params=null,this.placeables=0,this.bundle=e,this.errors=n,this.args=o}reportError(e){if(!this.errors||!(e instanceof Error))throw e;this.errors.push(e)}memoizeIntlObject(e,n){let o=this.bundle._intls.get(e);o||(o={},this.bundle._intls.set(e,o));let a=JSON.stringify(n);return o[a]||(o[a]=new e(this.bundle.locales,n)),o[a]}};function Ye(t,e){let n=Object.create(null);for(let[o,a]of Object.entries(t))e.includes(o)&&(n[o]=a.valueOf());return n}var Dt=["unitDisplay","currencyDisplay","useGrouping","minimumIntegerDigits","minimumFractionDigits","maximumFractionDigits","minimumSignificantDigits","maximumSignificantDigits"];function Ot(t,e){let n=t[0];if(n instanceof v)return new v(`NUMBER(${n.valueOf()})`);if(n instanceof S)return new S(n.valueOf(),{...n.opts,...Ye(e,Dt)});if(n instanceof P)return new S(n.toNumber(),{...Ye(e,Dt)});throw new TypeError("Invalid argument to NUMBER")}var Ln=["dateStyle","timeStyle","fractionalSecondDigits","dayPeriod","hour12","weekday","era","year","month","day","hour","minute","second","timeZoneName"];function zt(t,e){let n=t[0];if(n instanceof v)return new v(`DATETIME(${n.valueOf()})`);if(n instanceof P||n instanceof S)return new P(n,Ye(e,Ln));throw new TypeError("Invalid argument to DATETIME")}var Ft=new Map;function Ut(t){let e=Array.isArray(t)?t.join(" "):t,n=Ft.get(e);return n===void 0&&(n=new Map,Ft.set(e,n)),n}var oe=class{constructor(e,{functions:n,useIsolating:o=!0,transform:a=r=>r}={}){this._terms=new Map,this._messages=new Map,this.locales=Array.isArray(e)?e:[e],this._functions={NUMBER:Ot,DATETIME:zt,...n},this._useIsolating=o,this._transform=a,this._intls=Ut(e)}hasMessage(e){return this._messages.has(e)}getMessage(e){return this._messages.get(e)}addResource(e,{allowOverrides:n=!1}={}){let o=[];for(let a=0;a<e.body.length;a++){let r=e.body[a];if(r.id.startsWith("-")){if(n===!1&&this._terms.has(r.id)){o.push(new Error(`Attempt to override an existing term: "${r.id}"`));continue}this._terms.set(r.id,r)}else{if(n===!1&&this._messages.has(r.id)){o.push(new Error(`Attempt to override an existing message: "${r.id}"`));continue}this._messages.set(r.id,r)}}return o}formatPattern(e,n=null,o=null){if(typeof e=="string")return this._transform(e);let a=new ve(this,o,n);try{return Ve(a,e).toString(a)}catch(r){if(a.errors&&r instanceof Error)return a.errors.push(r),new v().toString(a);throw r}}};var We=/^(-?[a-zA-Z][\w-]*) *= */gm,Ht=/\.([a-zA-Z][\w-]*) *= */y,Dn=/\*?\[/y,Ke=/(-?[0-9]+(?:\.([0-9]+))?)/y,On=/([a-zA-Z][\w-]*)/y,Bt=/([$-])?([a-zA-Z][\w-]*)(?:\.([a-zA-Z][\w-]*))?/y,zn=/^[A-Z][A-Z0-9_-]*$/,ke=/([^{}\n\r]+)/y,Fn=/([^\\"\n\r]*)/y,jt=/\\([\\"])/y,qt=/\\u([a-fA-F0-9]{4})|\\U([a-fA-F0-9]{6})/y,Un=/^\n+/,Vt=/ +$/,Hn=/ *\r?\n/g,Bn=/( *)$/,jn=/{\s*/y,Yt=/\s*}/y,qn=/\[\s*/y,Vn=/\s*] */y,Yn=/\s*\(\s*/y,Wn=/\s*->\s*/y,Kn=/\s*:\s*/y,Gn=/\s*,?\s*/y,Zn=/\s+/y,re=class{constructor(e){this.body=[],We.lastIndex=0;let n=0;for(;;){let d=We.exec(e);if(d===null)break;n=We.lastIndex;try{this.body.push(p(d[1]))}catch(f){if(f instanceof SyntaxError)continue;throw f}}function o(d){return d.lastIndex=n,d.test(e)}function a(d,f){if(e[n]===d)return n++,!0;if(f)throw new f(`Expected ${d}`);return!1}function r(d,f){if(o(d))return n=d.lastIndex,!0;if(f)throw new f(`Expected ${d.toString()}`);return!1}function i(d){d.lastIndex=n;let f=d.exec(e);if(f===null)throw new SyntaxError(`Expected ${d.toString()}`);return n=d.lastIndex,f}function c(d){return i(d)[1]}function p(d){let f=u(),w=l();if(f===null&&Object.keys(w).length===0)throw new SyntaxError("Expected message value or attributes");return{id:d,value:f,attributes:w}}function l(){let d=Object.create(null);for(;o(Ht);){let f=c(Ht),w=u();if(w===null)throw new SyntaxError("Expected attribute value");d[f]=w}return d}function u(){let d;if(o(ke)&&(d=c(ke)),e[n]==="{"||e[n]==="}")return g(d?[d]:[],1/0);let f=O();return f?d?g([d,f],f.length):(f.value=Y(f.value,Un),g([f],f.length)):d?Y(d,Vt):null}function g(d=[],f){for(;;){if(o(ke)){d.push(c(ke));continue}if(e[n]==="{"){d.push(s());continue}if(e[n]==="}")throw new SyntaxError("Unbalanced closing brace");let A=O();if(A){d.push(A),f=Math.min(f,A.length);continue}break}let w=d.length-1,B=d[w];typeof B=="string"&&(d[w]=Y(B,Vt));let G=[];for(let A of d)A instanceof xe&&(A=A.value.slice(0,A.value.length-f)),A&&G.push(A);return G}function s(){r(jn,SyntaxError);let d=m();if(r(Yt))return d;if(r(Wn)){let f=$();return r(Yt,SyntaxError),{type:"select",selector:d,...f}}throw new SyntaxError("Unclosed placeable")}function m(){if(e[n]==="{")return s();if(o(Bt)){let[,d,f,w=null]=i(Bt);if(d==="$")return{type:"var",name:f};if(r(Yn)){let B=k();if(d==="-")return{type:"term",name:f,attr:w,args:B};if(zn.test(f))return{type:"func",name:f,args:B};throw new SyntaxError("Function names must be all upper-case")}return d==="-"?{type:"term",name:f,attr:w,args:[]}:{type:"mesg",name:f,attr:w}}return _()}function k(){let d=[];for(;;){switch(e[n]){case")":return n++,d;case void 0:throw new SyntaxError("Unclosed argument list")}d.push(T()),r(Gn)}}function T(){let d=m();return d.type!=="mesg"?d:r(Kn)?{type:"narg",name:d.name,value:_()}:d}function $(){let d=[],f=0,w;for(;o(Dn);){a("*")&&(w=f);let B=E(),G=u();if(G===null)throw new SyntaxError("Expected variant value");d[f++]={key:B,value:G}}if(f===0)return null;if(w===void 0)throw new SyntaxError("Expected default variant");return{variants:d,star:w}}function E(){r(qn,SyntaxError);let d;return o(Ke)?d=C():d={type:"str",value:c(On)},r(Vn,SyntaxError),d}function _(){if(o(Ke))return C();if(e[n]==='"')return U();throw new SyntaxError("Invalid expression")}function C(){let[,d,f=""]=i(Ke),w=f.length;return{type:"num",value:parseFloat(d),precision:w}}function U(){a('"',SyntaxError);let d="";for(;;){if(d+=c(Fn),e[n]==="\\"){d+=R();continue}if(a('"'))return{type:"str",value:d};throw new SyntaxError("Unclosed string literal")}}function R(){if(o(jt))return c(jt);if(o(qt)){let[,d,f]=i(qt),w=parseInt(d||f,16);return w<=55295||57344<=w?String.fromCodePoint(w):"\uFFFD"}throw new SyntaxError("Unknown escape sequence")}function O(){let d=n;switch(r(Zn),e[n]){case".":case"[":case"*":case"}":case void 0:return!1;case"{":return H(e.slice(d,n))}return e[n-1]===" "?H(e.slice(d,n)):!1}function Y(d,f){return d.replace(f,"")}function H(d){let f=d.replace(Hn,`
`),w=Bn.exec(d)[1].length;return new xe(f,w)}}},xe=class{constructor(e,n){this.value=e,this.length=n}};var Wt=`advice-play-only = Play { $cards }.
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
board-repeat-title = The same guess again?
board-repeat-text = This was guess { $number }, so its answer will tell you nothing new.
board-repeat-change = Change it
board-repeat-send = Use it anyway
board-score = { $points } of { $target }
board-score-past-target = { $points } points
board-round-owed = Equal rounds: { $name } still has a row to guess.
board-round-owed-you = Equal rounds: you still have a row to guess.
board-tied = Level on points and guesses, so two more rounds.
board-fewer-guesses = Level on { $points } points, so fewer guesses win: { $fewer } to { $more }.
board-guesses-used = { $name } used { $count ->
        [one] one guess
       *[other] { $count } guesses
    }.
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
cowbell-had-bell = already had the COWBELL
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
notice-line = { $text }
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
`;var Kt="en-GB",Ge=new oe(Kt,{useIsolating:!1});Ge.addResource(new re(Wt));function Gt(t,e){let n=Ge.getMessage(t)?.value;return n?Ge.formatPattern(n,e):""}function Xn({key:t,args:e={}}){let n=Object.entries(e).map(([o,a])=>[o,typeof a=="object"?Xn(a):a]);return Gt(t,Object.fromEntries(n))}function Rr(t,e){let n=Object.entries(e).map(([a,r])=>[a,typeof r=="object"?`\0${a}\0`:r]);return Gt(t,Object.fromEntries(n)).split("\0").map((a,r)=>r%2?e[a]:a)}var Lr=t=>new Intl.ListFormat(Kt).format(t);export{M as a,le as b,Jn as c,Qn as d,h as e,vn as f,kn as g,$n as h,Tn as i,X as j,ao as k,W as l,J as m,sn as n,so as o,io as p,ge as q,Oe as r,I as s,V as t,F as u,kt as v,xt as w,un as x,Le as y,De as z,ze as A,we as B,fn as C,pn as D,Co as E,_n as F,Be as G,te as H,bn as I,Nt as J,yn as K,Gt as L,Xn as M,Rr as N,Lr as O};
