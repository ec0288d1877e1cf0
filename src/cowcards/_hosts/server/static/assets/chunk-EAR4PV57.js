var J,f,_e,Ve,R,fe,ve,ke,oe,K,U,$e,le,ae,re,Ce,q={},Z=[],qe=/acit|ex(?:s|g|n|p|$)|rph|grid|ows|mnc|ntw|ine[ch]|zoo|^ord|itera/i,Q=Array.isArray;function L(n,e){for(var t in e)n[t]=e[t];return n}function ie(n){n&&n.parentNode&&n.parentNode.removeChild(n)}function Ze(n,e,t){var a,r,o,l={};for(o in e)o=="key"?a=e[o]:o=="ref"?r=e[o]:l[o]=e[o];if(arguments.length>2&&(l.children=arguments.length>3?J.call(arguments,2):t),typeof n=="function"&&n.defaultProps!=null)for(o in n.defaultProps)l[o]===void 0&&(l[o]=n.defaultProps[o]);return z(n,l,a,r,null)}function z(n,e,t,a,r){var o={type:n,props:e,key:t,ref:a,__k:null,__:null,__b:0,__e:null,__c:null,constructor:void 0,__v:r??++_e,__i:-1,__u:0};return r==null&&f.vnode!=null&&f.vnode(o),o}function Y(n){return n.children}function V(n,e){this.props=n,this.context=e}function O(n,e){if(e==null)return n.__?O(n.__,n.__i+1):null;for(var t;e<n.__k.length;e++)if((t=n.__k[e])!=null&&t.__e!=null)return t.__e;return typeof n.type=="function"?O(n):null}function Xe(n){if(n.__P&&n.__d){var e=n.__v,t=e.__e,a=[],r=[],o=L({},e);o.__v=e.__v+1,f.vnode&&f.vnode(o),de(n.__P,o,e,n.__n,n.__P.namespaceURI,32&e.__u?[t]:null,a,t??O(e),!!(32&e.__u),r),o.__v=e.__v,o.__.__k[o.__i]=o,Ae(a,o,r),e.__e=e.__=null,o.__e!=t&&Ee(o)}}function Ee(n){if((n=n.__)!=null&&n.__c!=null)return n.__e=n.__c.base=null,n.__k.some(function(e){if(e!=null&&e.__e!=null)return n.__e=n.__c.base=e.__e}),Ee(n)}function se(n){(!n.__d&&(n.__d=!0)&&R.push(n)&&!X.__r++||fe!=f.debounceRendering)&&((fe=f.debounceRendering)||ve)(X)}function X(){try{for(var n,e=1;R.length;)R.length>e&&R.sort(ke),n=R.shift(),e=R.length,Xe(n)}finally{R.length=X.__r=0}}function Te(n,e,t,a,r,o,l,c,h,d,y){var b,s,p,_,$,k,v=a&&a.__k||Z,m=e.length;for(h=Je(t,e,v,h,m),b=0;b<m;b++)(p=t.__k[b])!=null&&(s=p.__i!=-1&&v[p.__i]||q,p.__i=b,k=de(n,p,s,r,o,l,c,h,d,y),_=p.__e,p.ref&&s.ref!=p.ref&&(s.ref&&ce(s.ref,null,p),y.push(p.ref,p.__c||_,p)),$==null&&_!=null&&($=_),4&p.__u?(h=xe(p,h,n),s.__e&&(s.__e=null)):typeof p.type=="function"&&k!==void 0?h=k:_&&(h=_.nextSibling),p.__u&=-7);return t.__e=$,h}function Je(n,e,t,a,r){var o,l,c,h,d,y=t.length,b=y,s=0;for(n.__k=new Array(r),o=0;o<r;o++)(l=e[o])!=null&&typeof l!="boolean"&&typeof l!="function"?(typeof l=="string"||typeof l=="number"||typeof l=="bigint"||l.constructor==String?l=n.__k[o]=z(null,l,null,null,null):Q(l)?l=n.__k[o]=z(Y,{children:l},null,null,null):l.constructor===void 0&&l.__b>0?l=n.__k[o]=z(l.type,l.props,l.key,l.ref?l.ref:null,l.__v):n.__k[o]=l,h=o+s,l.__=n,l.__b=n.__b+1,c=null,(d=l.__i=Qe(l,t,h,b))!=-1&&(b--,(c=t[d])&&(c.__u|=2)),c==null||c.__v==null?(d==-1&&(r>y?s--:r<y&&s++),typeof l.type!="function"&&(l.__u|=4)):d!=h&&(d==h-1?s--:d==h+1?s++:(d>h?s--:s++,l.__u|=4))):n.__k[o]=null;if(b)for(o=0;o<y;o++)(c=t[o])!=null&&(2&c.__u)==0&&(c.__e==a&&(a=O(c)),Ie(c,c));return a}function xe(n,e,t){var a,r;if(typeof n.type=="function"){for(a=n.__k,r=0;a&&r<a.length;r++)a[r]&&(a[r].__=n,e=xe(a[r],e,t));return e}n.__e!=e&&(e&&n.type&&!e.parentNode&&(e=O(n)),e=t.insertBefore(n.__e,e||null));do e=e&&e.nextSibling;while(e!=null&&e.nodeType==8);return e}function Qe(n,e,t,a){var r,o,l,c=n.key,h=n.type,d=e[t],y=d!=null&&(2&d.__u)==0;if(d===null&&c==null||y&&c==d.key&&h==d.type)return t;if(a>(y?1:0)){for(r=t-1,o=t+1;r>=0||o<e.length;)if((d=e[l=r>=0?r--:o++])!=null&&(2&d.__u)==0&&c==d.key&&h==d.type)return l}return-1}function ge(n,e,t){e[0]=="-"?n.setProperty(e,t??""):n[e]=t==null?"":typeof t!="number"||qe.test(e)?t:t+"px"}function G(n,e,t,a,r){var o,l;e:if(e=="style")if(typeof t=="string")n.style.cssText=t;else{if(typeof a=="string"&&(n.style.cssText=a=""),a)for(e in a)t&&e in t||ge(n.style,e,"");if(t)for(e in t)a&&t[e]==a[e]||ge(n.style,e,t[e])}else if(e[0]=="o"&&e[1]=="n")o=e!=(e=e.replace($e,"$1")),l=e.toLowerCase(),e=l in n||e=="onFocusOut"||e=="onFocusIn"?l.slice(2):e.slice(2),n.l||(n.l={}),n.l[e+o]=t,t?a?t[U]=a[U]:(t[U]=le,n.addEventListener(e,o?re:ae,o)):n.removeEventListener(e,o?re:ae,o);else{if(r=="http://www.w3.org/2000/svg")e=e.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(e!="width"&&e!="height"&&e!="href"&&e!="list"&&e!="form"&&e!="tabIndex"&&e!="download"&&e!="rowSpan"&&e!="colSpan"&&e!="role"&&e!="popover"&&e in n)try{n[e]=t??"";break e}catch{}typeof t=="function"||(t==null||t===!1&&e[4]!="-"?n.removeAttribute(e):n.setAttribute(e,e=="popover"&&t==1?"":t))}}function be(n){return function(e){if(this.l){var t=this.l[e.type+n];if(e[K]==null)e[K]=le++;else if(e[K]<t[U])return;return t(f.event?f.event(e):e)}}}function de(n,e,t,a,r,o,l,c,h,d){var y,b,s,p,_,$,k,v,m,E,N,A,I,D,P,i,u=e.type;if(e.constructor!==void 0)return null;128&t.__u&&(h=!!(32&t.__u),o=[c=e.__e=t.__e]),(y=f.__b)&&y(e);e:if(typeof u=="function"){b=l.length;try{if(m=e.props,E=u.prototype&&u.prototype.render,N=(y=u.contextType)&&a[y.__c],A=y?N?N.props.value:y.__:a,t.__c?v=(s=e.__c=t.__c).__=s.__E:(E?e.__c=s=new u(m,A):(e.__c=s=new V(m,A),s.constructor=u,s.render=nn),N&&N.sub(s),s.state||(s.state={}),s.__n=a,p=s.__d=!0,s.__h=[],s._sb=[]),E&&s.__s==null&&(s.__s=s.state),E&&u.getDerivedStateFromProps!=null&&(s.__s==s.state&&(s.__s=L({},s.__s)),L(s.__s,u.getDerivedStateFromProps(m,s.__s))),_=s.props,$=s.state,s.__v=e,p)E&&u.getDerivedStateFromProps==null&&s.componentWillMount!=null&&s.componentWillMount(),E&&s.componentDidMount!=null&&s.__h.push(s.componentDidMount);else{if(E&&u.getDerivedStateFromProps==null&&m!==_&&s.componentWillReceiveProps!=null&&s.componentWillReceiveProps(m,A),e.__v==t.__v||!s.__e&&s.shouldComponentUpdate!=null&&s.shouldComponentUpdate(m,s.__s,A)===!1){e.__v!=t.__v&&(s.props=m,s.state=s.__s,s.__d=!1),e.__e=t.__e,e.__k=t.__k,e.__k.some(function(w){w&&(w.__=e)}),Z.push.apply(s.__h,s._sb),s._sb=[],s.__h.length&&l.push(s),c=O(t);break e}s.componentWillUpdate!=null&&s.componentWillUpdate(m,s.__s,A),E&&s.componentDidUpdate!=null&&s.__h.push(function(){s.componentDidUpdate(_,$,k)})}if(s.context=A,s.props=m,s.__P=n,s.__e=!1,I=f.__r,D=0,E)s.state=s.__s,s.__d=!1,I&&I(e),y=s.render(s.props,s.state,s.context),Z.push.apply(s.__h,s._sb),s._sb=[];else do s.__d=!1,I&&I(e),y=s.render(s.props,s.state,s.context),s.state=s.__s;while(s.__d&&++D<25);s.state=s.__s,s.getChildContext!=null&&(a=L(L({},a),s.getChildContext())),E&&!p&&s.getSnapshotBeforeUpdate!=null&&(k=s.getSnapshotBeforeUpdate(_,$)),P=y!=null&&y.type===Y&&y.key==null?Le(y.props.children):y,c=Te(n,Q(P)?P:[P],e,t,a,r,o,l,c,h,d),s.base=e.__e,e.__u&=-161,s.__h.length&&l.push(s),v&&(s.__E=s.__=null)}catch(w){if(l.length=b,e.__v=null,h||o!=null){if(w.then){for(e.__u|=h?160:128;c&&c.nodeType==8&&c.nextSibling;)c=c.nextSibling;o!=null&&(o[o.indexOf(c)]=null),e.__e=c}else if(o!=null)for(i=o.length;i--;)ie(o[i])}else e.__e=t.__e;e.__k==null&&(e.__k=t.__k||[]),w.then||Se(e),f.__e(w,e,t)}}else o==null&&e.__v==t.__v?(e.__k=t.__k,e.__e=t.__e):c=e.__e=en(t.__e,e,t,a,r,o,l,h,d);return(y=f.diffed)&&y(e),128&e.__u?void 0:c}function Se(n){n&&(n.__c&&(n.__c.__e=!0),n.__k&&n.__k.some(Se))}function Ae(n,e,t){for(var a=0;a<t.length;a++)ce(t[a],t[++a],t[++a]);f.__c&&f.__c(e,n),n.some(function(r){try{n=r.__h,r.__h=[],n.some(function(o){o.call(r)})}catch(o){f.__e(o,r.__v)}})}function Le(n){return typeof n!="object"||n==null||n.__b>0?n:Q(n)?n.map(Le):n.constructor!==void 0?null:L({},n)}function en(n,e,t,a,r,o,l,c,h){var d,y,b,s,p,_,$,k=t.props||q,v=e.props,m=e.type;if(m=="svg"?r="http://www.w3.org/2000/svg":m=="math"?r="http://www.w3.org/1998/Math/MathML":r||(r="http://www.w3.org/1999/xhtml"),o!=null){for(d=0;d<o.length;d++)if((p=o[d])&&"setAttribute"in p==!!m&&(m?p.localName==m:p.nodeType==3)){n=p,o[d]=null;break}}if(n==null){if(m==null)return document.createTextNode(v);n=document.createElementNS(r,m,v.is&&v),c&&(f.__m&&f.__m(e,o),c=!1),o=null}if(m==null)k===v||c&&n.data==v||(n.data=v);else{if(o=m=="textarea"&&v.defaultValue!=null?null:o&&J.call(n.childNodes),!c&&o!=null)for(k={},d=0;d<n.attributes.length;d++)k[(p=n.attributes[d]).name]=p.value;for(d in k)p=k[d],d=="dangerouslySetInnerHTML"?b=p:d=="children"||d in v||d=="value"&&"defaultValue"in v||d=="checked"&&"defaultChecked"in v||G(n,d,null,p,r);for(d in v)p=v[d],d=="children"?s=p:d=="dangerouslySetInnerHTML"?y=p:d=="value"?_=p:d=="checked"?$=p:c&&typeof p!="function"||k[d]===p||G(n,d,p,k[d],r);if(y)c||b&&(y.__html==b.__html||y.__html==n.innerHTML)||(n.innerHTML=y.__html),e.__k=[];else if(b&&(n.innerHTML=""),Te(e.type=="template"?n.content:n,Q(s)?s:[s],e,t,a,m=="foreignObject"?"http://www.w3.org/1999/xhtml":r,o,l,o?o[0]:t.__k&&O(t,0),c,h),o!=null)for(d=o.length;d--;)ie(o[d]);c&&m!="textarea"||(d="value",m=="progress"&&_==null?n.removeAttribute("value"):_!=null&&(_!==n[d]||m=="progress"&&!_||m=="option"&&_!=k[d])&&G(n,d,_,k[d],r),d="checked",$!=null&&$!=n[d]&&G(n,d,$,k[d],r))}return n}function ce(n,e,t){try{if(typeof n=="function"){var a=typeof n.__u=="function";a&&n.__u(),a&&e==null||(n.__u=n(e))}else n.current=e}catch(r){f.__e(r,t)}}function Ie(n,e,t){var a,r;if(f.unmount&&f.unmount(n),(a=n.ref)&&(a.current&&a.current!=n.__e||ce(a,null,e)),(a=n.__c)!=null){if(a.componentWillUnmount)try{a.componentWillUnmount()}catch(o){f.__e(o,e)}a.base=a.__P=a.__n=null}if(a=n.__k)for(r=0;r<a.length;r++)a[r]&&Ie(a[r],e,t||typeof n.type!="function");t||ie(n.__e),n.__c=n.__=n.__e=void 0}function nn(n,e,t){return this.constructor(n,t)}function An(n,e,t){var a,r,o,l;e==document&&(e=document.documentElement),f.__&&f.__(n,e),r=(a=typeof t=="function")?null:t&&t.__k||e.__k,o=[],l=[],de(e,n=(!a&&t||e).__k=Ze(Y,null,[n]),r||q,q,e.namespaceURI,!a&&t?[t]:r?null:e.firstChild?J.call(e.childNodes):null,o,!a&&t?t:r?r.__e:e.firstChild,a,l),Ae(o,n,l),n.props.children=null}function Ln(n){function e(t){var a,r;return this.getChildContext||(a=new Set,(r={})[e.__c]=this,this.getChildContext=function(){return r},this.componentWillUnmount=function(){a=null},this.shouldComponentUpdate=function(o){this.props.value!=o.value&&a.forEach(function(l){l.__e=!0,se(l)})},this.sub=function(o){a.add(o);var l=o.componentWillUnmount;o.componentWillUnmount=function(){a&&a.delete(o),l&&l.call(o)}}),t.children}return e.__c="__cC"+Ce++,e.__=n,e.Provider=e.__l=(e.Consumer=function(t,a){return t.children(a)}).contextType=e,e}J=Z.slice,f={__e:function(n,e,t,a){for(var r,o,l;e=e.__;)if((r=e.__c)&&!r.__)try{if((o=r.constructor)&&o.getDerivedStateFromError!=null&&(r.setState(o.getDerivedStateFromError(n)),l=r.__d),r.componentDidCatch!=null&&(r.componentDidCatch(n,a||{}),l=r.__d),l)return r.__E=r}catch(c){n=c}throw n}},_e=0,Ve=function(n){return n!=null&&n.constructor===void 0},V.prototype.setState=function(n,e){var t;t=this.__s!=null&&this.__s!=this.state?this.__s:this.__s=L({},this.state),typeof n=="function"&&(n=n(L({},t),this.props)),n&&L(t,n),n!=null&&this.__v&&(e&&this._sb.push(e),se(this))},V.prototype.forceUpdate=function(n){this.__v&&(this.__e=!0,n&&this.__h.push(n),se(this))},V.prototype.render=Y,R=[],ve=typeof Promise=="function"?Promise.prototype.then.bind(Promise.resolve()):setTimeout,ke=function(n,e){return n.__v.__b-e.__v.__b},X.__r=0,oe=Math.random().toString(8),K="__d"+oe,U="__a"+oe,$e=/(PointerCapture)$|Capture$/i,le=0,ae=be(!1),re=be(!0),Ce=0;var tn=0;function Nn(n,e,t,a,r,o){e||(e={});var l,c,h=e;if("ref"in h)for(c in h={},e)c=="ref"?l=e[c]:h[c]=e[c];var d={type:n,props:h,key:t,ref:l,__k:null,__:null,__b:0,__e:null,__c:null,constructor:void 0,__v:--tn,__i:-1,__u:0,__source:r,__self:o};if(typeof n=="function"&&(l=n.defaultProps))for(c in l)h[c]===void 0&&(h[c]=l[c]);return f.vnode&&f.vnode(d),d}var x=class{constructor(e){this.value=e}valueOf(){return this.value}},g=class extends x{constructor(e="???"){super(e)}toString(e){return`{${this.value}}`}},C=class extends x{constructor(e,t={}){super(e),this.opts=t}toString(e){if(e)try{return e.memoizeIntlObject(Intl.NumberFormat,this.opts).format(this.value)}catch(t){e.reportError(t)}return this.value.toString(10)}},S=class n extends x{static supportsValue(e){if(typeof e=="number"||e instanceof Date)return!0;if(e instanceof x)return n.supportsValue(e.valueOf());if("Temporal"in globalThis){let t=globalThis.Temporal;if(e instanceof t.Instant||e instanceof t.PlainDateTime||e instanceof t.PlainDate||e instanceof t.PlainMonthDay||e instanceof t.PlainTime||e instanceof t.PlainYearMonth)return!0}return!1}constructor(e,t={}){e instanceof n?(t={...e.opts,...t},e=e.value):e instanceof x&&(e=e.valueOf()),typeof e=="object"&&"calendarId"in e&&t.calendar===void 0&&(t={...t,calendar:e.calendarId}),super(e),this.opts=t}[Symbol.toPrimitive](e){return e==="string"?this.toString():this.toNumber()}toNumber(){let e=this.value;if(typeof e=="number")return e;if(e instanceof Date)return e.getTime();if("epochMilliseconds"in e)return e.epochMilliseconds;if("toZonedDateTime"in e)return e.toZonedDateTime("UTC").epochMilliseconds;throw new TypeError("Unwrapping a non-number value as a number")}toString(e){if(e)try{return e.memoizeIntlObject(Intl.DateTimeFormat,this.opts).format(this.value)}catch(t){e.reportError(t)}return typeof this.value=="number"||this.value instanceof Date?new Date(this.value).toISOString():this.value.toString()}};var Re=100,on="\u2068",an="\u2069";function rn(n,e,t){if(t===e||t instanceof C&&e instanceof C&&t.value===e.value)return!0;if(e instanceof C&&typeof t=="string"){let a=n.memoizeIntlObject(Intl.PluralRules,e.opts).select(e.value);if(t===a)return!0}return!1}function Ne(n,e,t){return e[t]?B(n,e[t].value):(n.reportError(new RangeError("No default")),new g)}function ue(n,e){let t=[],a=Object.create(null);for(let r of e)r.type==="narg"?a[r.name]=W(n,r.value):t.push(W(n,r));return{positional:t,named:a}}function W(n,e){switch(e.type){case"str":return e.value;case"num":return new C(e.value,{minimumFractionDigits:e.precision});case"var":return sn(n,e);case"mesg":return ln(n,e);case"term":return dn(n,e);case"func":return cn(n,e);case"select":return un(n,e);default:return new g}}function sn(n,{name:e}){let t;if(n.params)if(Object.prototype.hasOwnProperty.call(n.params,e))t=n.params[e];else return new g(`$${e}`);else if(n.args&&Object.prototype.hasOwnProperty.call(n.args,e))t=n.args[e];else return n.reportError(new ReferenceError(`Unknown variable: $${e}`)),new g(`$${e}`);if(t instanceof x)return t;switch(typeof t){case"string":return t;case"number":return new C(t);case"object":if(S.supportsValue(t))return new S(t);default:return n.reportError(new TypeError(`Variable type not supported: $${e}, ${typeof t}`)),new g(`$${e}`)}}function ln(n,{name:e,attr:t}){let a=n.bundle._messages.get(e);if(!a)return n.reportError(new ReferenceError(`Unknown message: ${e}`)),new g(e);if(t){let r=a.attributes[t];return r?B(n,r):(n.reportError(new ReferenceError(`Unknown attribute: ${t}`)),new g(`${e}.${t}`))}return a.value?B(n,a.value):(n.reportError(new ReferenceError(`No value: ${e}`)),new g(e))}function dn(n,{name:e,attr:t,args:a}){let r=`-${e}`,o=n.bundle._terms.get(r);if(!o)return n.reportError(new ReferenceError(`Unknown term: ${r}`)),new g(r);if(t){let c=o.attributes[t];if(c){n.params=ue(n,a).named;let h=B(n,c);return n.params=null,h}return n.reportError(new ReferenceError(`Unknown attribute: ${t}`)),new g(`${r}.${t}`)}n.params=ue(n,a).named;let l=B(n,o.value);return n.params=null,l}function cn(n,{name:e,args:t}){let a=n.bundle._functions[e];if(!a)return n.reportError(new ReferenceError(`Unknown function: ${e}()`)),new g(`${e}()`);if(typeof a!="function")return n.reportError(new TypeError(`Function ${e}() is not callable`)),new g(`${e}()`);try{let r=ue(n,t);return a(r.positional,r.named)}catch(r){return n.reportError(r),new g(`${e}()`)}}function un(n,{selector:e,variants:t,star:a}){let r=W(n,e);if(r instanceof g)return Ne(n,t,a);for(let o of t){let l=W(n,o.key);if(rn(n,r,l))return B(n,o.value)}return Ne(n,t,a)}function pe(n,e){if(n.dirty.has(e))return n.reportError(new RangeError("Cyclic reference")),new g;n.dirty.add(e);let t=[],a=n.bundle._useIsolating&&e.length>1;for(let r of e){if(typeof r=="string"){t.push(n.bundle._transform(r));continue}if(n.placeables++,n.placeables>Re)throw n.dirty.delete(e),new RangeError(`Too many placeables expanded: ${n.placeables}, max allowed is ${Re}`);a&&t.push(on),t.push(W(n,r).toString(n)),a&&t.push(an)}return n.dirty.delete(e),t.join("")}function B(n,e){return typeof e=="string"?n.bundle._transform(e):pe(n,e)}var ee=class{constructor(e,t,a){this.dirty=new WeakSet,this.params=null,this.placeables=0,this.bundle=e,this.errors=t,this.args=a}reportError(e){if(!this.errors||!(e instanceof Error))throw e;this.errors.push(e)}memoizeIntlObject(e,t){let a=this.bundle._intls.get(e);a||(a={},this.bundle._intls.set(e,a));let r=JSON.stringify(t);return a[r]||(a[r]=new e(this.bundle.locales,t)),a[r]}};function he(n,e){let t=Object.create(null);for(let[a,r]of Object.entries(n))e.includes(a)&&(t[a]=r.valueOf());return t}var Pe=["unitDisplay","currencyDisplay","useGrouping","minimumIntegerDigits","minimumFractionDigits","maximumFractionDigits","minimumSignificantDigits","maximumSignificantDigits"];function Me(n,e){let t=n[0];if(t instanceof g)return new g(`NUMBER(${t.valueOf()})`);if(t instanceof C)return new C(t.valueOf(),{...t.opts,...he(e,Pe)});if(t instanceof S)return new C(t.toNumber(),{...he(e,Pe)});throw new TypeError("Invalid argument to NUMBER")}var pn=["dateStyle","timeStyle","fractionalSecondDigits","dayPeriod","hour12","weekday","era","year","month","day","hour","minute","second","timeZoneName"];function Oe(n,e){let t=n[0];if(t instanceof g)return new g(`DATETIME(${t.valueOf()})`);if(t instanceof S||t instanceof C)return new S(t,he(e,pn));throw new TypeError("Invalid argument to DATETIME")}var De=new Map;function Ye(n){let e=Array.isArray(n)?n.join(" "):n,t=De.get(e);return t===void 0&&(t=new Map,De.set(e,t)),t}var j=class{constructor(e,{functions:t,useIsolating:a=!0,transform:r=o=>o}={}){this._terms=new Map,this._messages=new Map,this.locales=Array.isArray(e)?e:[e],this._functions={NUMBER:Me,DATETIME:Oe,...t},this._useIsolating=a,this._transform=r,this._intls=Ye(e)}hasMessage(e){return this._messages.has(e)}getMessage(e){return this._messages.get(e)}addResource(e,{allowOverrides:t=!1}={}){let a=[];for(let r=0;r<e.body.length;r++){let o=e.body[r];if(o.id.startsWith("-")){if(t===!1&&this._terms.has(o.id)){a.push(new Error(`Attempt to override an existing term: "${o.id}"`));continue}this._terms.set(o.id,o)}else{if(t===!1&&this._messages.has(o.id)){a.push(new Error(`Attempt to override an existing message: "${o.id}"`));continue}this._messages.set(o.id,o)}}return a}formatPattern(e,t=null,a=null){if(typeof e=="string")return this._transform(e);let r=new ee(this,a,t);try{return pe(r,e).toString(r)}catch(o){if(r.errors&&o instanceof Error)return r.errors.push(o),new g().toString(r);throw o}}};var ye=/^(-?[a-zA-Z][\w-]*) *= */gm,Be=/\.([a-zA-Z][\w-]*) *= */y,hn=/\*?\[/y,me=/(-?[0-9]+(?:\.([0-9]+))?)/y,yn=/([a-zA-Z][\w-]*)/y,Fe=/([$-])?([a-zA-Z][\w-]*)(?:\.([a-zA-Z][\w-]*))?/y,mn=/^[A-Z][A-Z0-9_-]*$/,ne=/([^{}\n\r]+)/y,wn=/([^\\"\n\r]*)/y,Ue=/\\([\\"])/y,We=/\\u([a-fA-F0-9]{4})|\\U([a-fA-F0-9]{6})/y,fn=/^\n+/,je=/ +$/,gn=/ *\r?\n/g,bn=/( *)$/,_n=/{\s*/y,He=/\s*}/y,vn=/\[\s*/y,kn=/\s*] */y,$n=/\s*\(\s*/y,Cn=/\s*->\s*/y,En=/\s*:\s*/y,Tn=/\s*,?\s*/y,xn=/\s+/y,H=class{constructor(e){this.body=[],ye.lastIndex=0;let t=0;for(;;){let i=ye.exec(e);if(i===null)break;t=ye.lastIndex;try{this.body.push(h(i[1]))}catch(u){if(u instanceof SyntaxError)continue;throw u}}function a(i){return i.lastIndex=t,i.test(e)}function r(i,u){if(e[t]===i)return t++,!0;if(u)throw new u(`Expected ${i}`);return!1}function o(i,u){if(a(i))return t=i.lastIndex,!0;if(u)throw new u(`Expected ${i.toString()}`);return!1}function l(i){i.lastIndex=t;let u=i.exec(e);if(u===null)throw new SyntaxError(`Expected ${i.toString()}`);return t=i.lastIndex,u}function c(i){return l(i)[1]}function h(i){let u=y(),w=d();if(u===null&&Object.keys(w).length===0)throw new SyntaxError("Expected message value or attributes");return{id:i,value:u,attributes:w}}function d(){let i=Object.create(null);for(;a(Be);){let u=c(Be),w=y();if(w===null)throw new SyntaxError("Expected attribute value");i[u]=w}return i}function y(){let i;if(a(ne)&&(i=c(ne)),e[t]==="{"||e[t]==="}")return b(i?[i]:[],1/0);let u=I();return u?i?b([i,u],u.length):(u.value=D(u.value,fn),b([u],u.length)):i?D(i,je):null}function b(i=[],u){for(;;){if(a(ne)){i.push(c(ne));continue}if(e[t]==="{"){i.push(s());continue}if(e[t]==="}")throw new SyntaxError("Unbalanced closing brace");let T=I();if(T){i.push(T),u=Math.min(u,T.length);continue}break}let w=i.length-1,M=i[w];typeof M=="string"&&(i[w]=D(M,je));let F=[];for(let T of i)T instanceof te&&(T=T.value.slice(0,T.value.length-u)),T&&F.push(T);return F}function s(){o(_n,SyntaxError);let i=p();if(o(He))return i;if(o(Cn)){let u=k();return o(He,SyntaxError),{type:"select",selector:i,...u}}throw new SyntaxError("Unclosed placeable")}function p(){if(e[t]==="{")return s();if(a(Fe)){let[,i,u,w=null]=l(Fe);if(i==="$")return{type:"var",name:u};if(o($n)){let M=_();if(i==="-")return{type:"term",name:u,attr:w,args:M};if(mn.test(u))return{type:"func",name:u,args:M};throw new SyntaxError("Function names must be all upper-case")}return i==="-"?{type:"term",name:u,attr:w,args:[]}:{type:"mesg",name:u,attr:w}}return m()}function _(){let i=[];for(;;){switch(e[t]){case")":return t++,i;case void 0:throw new SyntaxError("Unclosed argument list")}i.push($()),o(Tn)}}function $(){let i=p();return i.type!=="mesg"?i:o(En)?{type:"narg",name:i.name,value:m()}:i}function k(){let i=[],u=0,w;for(;a(hn);){r("*")&&(w=u);let M=v(),F=y();if(F===null)throw new SyntaxError("Expected variant value");i[u++]={key:M,value:F}}if(u===0)return null;if(w===void 0)throw new SyntaxError("Expected default variant");return{variants:i,star:w}}function v(){o(vn,SyntaxError);let i;return a(me)?i=E():i={type:"str",value:c(yn)},o(kn,SyntaxError),i}function m(){if(a(me))return E();if(e[t]==='"')return N();throw new SyntaxError("Invalid expression")}function E(){let[,i,u=""]=l(me),w=u.length;return{type:"num",value:parseFloat(i),precision:w}}function N(){r('"',SyntaxError);let i="";for(;;){if(i+=c(wn),e[t]==="\\"){i+=A();continue}if(r('"'))return{type:"str",value:i};throw new SyntaxError("Unclosed string literal")}}function A(){if(a(Ue))return c(Ue);if(a(We)){let[,i,u]=l(We),w=parseInt(i||u,16);return w<=55295||57344<=w?String.fromCodePoint(w):"\uFFFD"}throw new SyntaxError("Unknown escape sequence")}function I(){let i=t;switch(o(xn),e[t]){case".":case"[":case"*":case"}":case void 0:return!1;case"{":return P(e.slice(i,t))}return e[t-1]===" "?P(e.slice(i,t)):!1}function D(i,u){return i.replace(u,"")}function P(i){let u=i.replace(gn,`
`),w=bn.exec(i)[1].length;return new te(u,w)}}},te=class{constructor(e,t){this.value=e,this.length=t}};var Ge=`advice-play-only = Play { $cards }.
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
app-name = cowcards
app-page-title = { $title } \xB7 { app-name }
app-home = Home
app-back = Back
app-close = Close
app-save = Save
app-loading = Loading\u2026
app-offline = You're offline.
app-server-away = You're offline: the server isn't answering.
app-not-found-title = Nothing in this field
app-not-found = There is no page at this address.
app-go-home = Back to the farm
app-load-failed-title = A gate is stuck
app-load-failed = This page didn't load properly. Check your connection and reload: your games are safe.
app-reload = Reload
app-your-name = Your name
app-default-name = Farmer
app-level-easy = Easy
app-level-easy-note = Makes mistakes. Good for children and first games.
app-level-medium = Medium
app-level-medium-note = Knows the game, and gives you a fair fight.
app-level-hard = Hard
app-level-hard-note = Remembers what it has seen, and plans ahead.
app-level-expert = Expert
app-level-expert-note = Our strongest. It still never sees your cards.
app-settings = Settings
app-sound = Sound
app-theme = Theme
app-theme-system = Auto
app-theme-light = Day
app-theme-dark = Night
app-motion = Motion
app-motion-system = Auto
app-motion-full = Full
app-motion-reduced = Reduced
app-link = Link
app-link-loading = Fetching the link\u2026
app-link-local = So far only this computer can reach the game. Let phones on your Wi-Fi join in?
app-link-open-wifi = Open to my Wi-Fi
app-link-unreachable = Other devices can't reach this server. Whoever runs it can give it an address with { $option }.
app-link-qr = QR code of the link
app-link-code = Table code
app-link-copy = Copy link
app-share = Share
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
card-scene-none = none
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
daily-title = The daily row
daily-unavailable = No row just now
daily-help = How to play
daily-streak = Streak: { $streak }
daily-guesses-left =
    { $left ->
        [1] Last guess!
       *[other] Crack the row: { $left } guesses left
    }
daily-guess = Guess
daily-answer = { $row }: { $red } red and { $blue } blue.
daily-closed = That day is over, and its row has closed. Play today's.
daily-new-row = There's a new row today.
daily-play-today = Play today's row
daily-finish-first = This is yesterday's row. Finish it, and today's is next.
daily-next-row = A new row comes at midnight, UTC.
daily-found = Found in { $guesses }!
daily-missed = Not this time!
daily-result = Your result
daily-share-label = Your result, with no spoilers
daily-share-found = Cows & Chickens, { $day }: { $guesses }/{ $most }
daily-share-missed = Cows & Chickens, { $day }: X/{ $most }
daily-share-streak = { $streak } days in a row
daily-share = Share your result
daily-copy = Copy your result
daily-result-title = The row of { $day }
daily-today = Today's row
daily-no-spoilers = No spoilers: this opens once you have finished that day's row.
daily-result-closed = That day is over, and its results are only for those who finished its row. Today's is waiting for you.
daily-no-result = This link doesn't lead to a result. Part of it may be missing, so ask for it again.
home-logo-start = cow
home-logo-end = cards
home-motto = Pull up a hay bale.
home-greeting = Howdy, { $name }!
home-tables = Your tables
home-finished = Finished games
home-play = Play
home-play-game = Play { $title }
home-invite = Invite friends
home-invite-game = Invite friends to { $title }
home-learn = Learn
home-learn-game = Learn { $title }
home-rules = Rules
home-rules-game = Rules of { $title }
home-bots =
    { $count ->
        [one] { $count } { home-bots-level } bot
       *[other] { $count } { home-bots-level } bots
    }
home-bots-level =
    { $level ->
        [easy] easy
       *[medium] medium
        [hard] hard
        [expert] expert
    }
home-bots-change = : change
home-rivals = Choose your rivals
home-level = Level
home-count = Bots
home-count-1 = One
home-count-2 = Two
home-count-3 = Three
home-more-options = House rules and more
home-code = Got a table code?
home-code-example = ABC DEF
home-code-empty = Type the six letters that your host sees.
home-join = Join
home-links = Around the farm
home-link-daily = The daily row
home-link-daily-note = One puzzle a day, for all
home-link-pad = For real cards
home-link-pad-note = Scorepad, referee and helper
home-link-record = Your record
home-link-record-note = Games, wins and guesses
home-link-open = Open a record
home-link-open-note = Replay and review a saved game
learn-title = { $number }/{ $lessons } { $title }
learn-loading = Setting the table\u2026
learn-opponent = Daisy
learn-previous = Last lesson
learn-skip = Skip this lesson
learn-next = Next
learn-play = Play!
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
pad-list-title = For real cards
pad-title-cowbell = COWBELL scorepad
pad-note-cowbell = Counts the cow chips, and knows who deals next.
pad-title-referee = Referee
pad-note-referee = Cows & Chickens: holds the hidden row, answers each guess and keeps score.
pad-title-helper = Guess helper
pad-note-helper = Cows & Chickens: shows what is still possible, and spots a wrong answer.
pad-start = Start
pad-start-label = Start: { $title }
pad-yours = Your pads
pad-forget-label = Remove from this list: { $title } { $names }
pad-forget-title = Remove this pad?
pad-forget-text = It leaves this list, and this device can no longer write on it. Its link will still show it.
pad-missing = No scorepad here
pad-setup = Names and options
pad-player = Player { $number }
pad-deals-first = (deals first)
pad-hides-first = (hides first)
pad-add-player = Add the next player clockwise
pad-games =
    { $games ->
        [1] One game
       *[other] { $games } games
    }
pad-games-fewer = One game fewer
pad-games-more = One game more
pad-scoring = Scoring
pad-scoring-standard = First to 5
pad-scoring-alternative = First to 30
pad-undo = Undo
pad-undone = Undone. The menu has Redo.
pad-redo = Redo
pad-menu = Menu
pad-share = Let others follow
pad-share-note = They see it change as you write. Only this device can write on it.
pad-export = Export as CSV
pad-corrections = Correct an entry
pad-start-afresh = Start afresh
pad-clear-title = Start afresh?
pad-clear-text = Every entry on this pad will be cleared, for its followers too.
pad-clear = Clear the pad
pad-remove = Remove
pad-keep = Keep it
pad-would-move-round-end = That would change when the round ended. Undo the later entries first.
pad-would-end-match = That would end the match before its last entries. Undo the later entries first.
pad-nothing-to-redo = There is nothing to redo.
pad-changed-title = Changed in another tab
pad-changed-text = This pad was changed while you had the form open. Saving may replace that change.
pad-changed-keep = Don't save
pad-changed-save = Save mine instead
pad-game-reads = Game { $number } is saved as { $scores }.
pad-score = { $name } { $chips }
pad-next-game = Game { $number } of { $games }: { $dealer } deals
pad-champions =
    { $count ->
        [one] { $names } is the champion!
       *[other] { $names } share the title!
    }
pad-game-column = Game
pad-went-out = out
pad-total = Total
pad-fewest-wins = The fewest cow chips wins.
pad-following-note = You're following this pad.
pad-score-game = Score game { $number }
pad-correct-game = Correct game { $number }
pad-game-number = Game { $number }
pad-winner = Who went out?
pad-no-winner = Choose who went out.
pad-count-note = Tap the cards left in each hand, or type the total.
pad-add-cows = Add a cow: { $count } so far
pad-add-actions = Add a magnet or Milk It: { $count } so far
pad-add-wilds = Add a wild: { $count } so far
pad-total-label = { $name }'s cow chips
pad-bad-total = Type { $name }'s total, such as 35.
pad-count-again = Count again
pad-remove-game = Remove this game
pad-remove-game-title = Remove game { $number }?
pad-hide-prompt = { $name }: hide a row, in secret
pad-hide = Hide
pad-guess-prompt = { $name }: guess { $number } of { $most }
pad-guess = Guess
pad-answer-spoken = { $red } red and { $blue } blue.
pad-found = { $name } found it!
pad-missed = { $name } missed it!
pad-match-won = { $name } wins the match!
pad-hid-row = hid a row
pad-correct-entry = Correct entry { $number }
pad-correcting-guess = Correcting guess { $number }, which was { $row }
pad-correcting-row = Correcting the hidden row.
pad-row-again = Lay { $name }'s row again
pad-guess-again = Lay { $name }'s guess again
pad-cancel = Cancel
pad-possible = { $count } possible
pad-possible-title = Still possible
pad-best-guess = Best guess
pad-enter-guess = Enter the guess from your table
pad-round-over = Round over
pad-following = Following
pad-answer = Answer
pad-new-round = New round
pad-guess-number = Guess { $number }
pad-change-card = Card { $number }: { $suit }. Change it
pad-reds = Reds: right place
pad-blues = Blues: wrong place
pad-fix = Fix { $number }
pad-correct-guess = Correct guess { $number }
pad-remove-guess = Remove it
pad-remove-guess-title = Remove guess { $number }?
pad-remove-guess-text = The guess and its answer will leave the board.
record-note = This is kept in this browser, with no account. Practice, pass-and-play and games in which a bot stood in for you don't count.
replay-title = { $game } replay
replay-not-yet = No replay yet
replay-missing = No replay
replay-open = Open a record
replay-open-prompt = Choose a game that you downloaded from a replay, or that the terminal saved.
replay-open-failed = { $file }: { $reason }
replay-region = Replay
replay-back = Back a move
replay-move = Move
replay-next = Next move
replay-start = The start.
replay-earlier-game = Earlier game
replay-game = Game { $number } of { $games }
replay-later-game = Later game
replay-seat = Through whose eyes?
replay-all-open = All open
replay-try = Try it from here
replay-try-seat = Take the place of
replay-try-level = Against bots
replay-try-start = Play on
replay-share = Share this replay
replay-share-title = A cowcards replay
replay-share-note = It shows this game, and doesn't lead to its table.
replay-download = Download the record
replay-review = Review
replay-review-heading = The coach says
replay-reviewing = Reviewing the game
replay-retry = Try again
replay-coach = Coach:
replay-graph = Chances of winning and the COWBELL's trail, move by move
replay-graph-bell = Who held the COWBELL
replay-has-bell = with the COWBELL
replay-graph-note = The graph sees every hand. Each decision is judged only on what its player could know.
replay-decisions = Decisions that mattered
replay-no-decisions = No move was clearly better than the ones played.
replay-decision = Move { $move }, { $name }
replay-mistake = mistake
replay-close-call = close call
replay-round = Round { $number }: { $scores }
replay-score = { $name } { $points }
replay-round-found = Round { $number }: { $name }, found in { $guesses }
replay-round-missed = Round { $number }: { $name }, not found
replay-seals-sound = The seals are sound
replay-seals-broken = A seal is broken!
replay-seals-mismatch = An opening doesn't match its seal.
replay-seals-unseen = This device didn't see them during play, so compare them with what a player saw.
replay-seals-some-seen = This device saw { $seen } of them during play.
replay-seals-all-seen = This device saw the same during play.
replay-seals-explained = A seal proves that the hidden cards didn't change after it was shown. It can't prove that the server picked them fairly, or told nobody.
rules-title = { $game } rules
rules-print = Print
rules-learn = Learn by playing
rules-search = Search the rules
rules-found = { $count } found, best first
rules-none-found = Nothing found. Try other words.
rules-nutshell = In a nutshell
rules-questions = Settle an argument
rules-house = House rules
rules-tips = Tips
rules-cows = Meet the herd
rules-hidden-row = hidden
rules-ruling = Our ruling
rules-ruling-explained = { $mark } marks a point that the published rules leave open, and that we settled.
rules-at-this-table = At this table: { $rule }
rules-house-other = A table may choose instead: { $rule }
rules-house-usual = Usually: { $rule }
runtime-learner = You
runtime-teacher = Daisy
runtime-seals-sound = The hidden cards match the seals in this record.
runtime-seals-none = This game was not sealed by a server.
runtime-csv-chips = Cow chips: { $name }
runtime-csv-dealt-by = Dealt by { $name }
runtime-csv-won-by = Won by { $name }
runtime-csv-champion = Champion: { $names }
runtime-csv-guessed-by = Guessed by { $name }
runtime-csv-points = Points for { $name }
runtime-heading-game = Game
runtime-heading-dealer = Dealer
runtime-heading-winner = Winner
runtime-heading-total = Total
runtime-heading-round = Round
runtime-heading-guesser = Guesser
runtime-heading-hidden = Hidden row
runtime-heading-guess = Guess
runtime-heading-red = Red
runtime-heading-blue = Blue
runtime-heading-points = Points
screen-card = { $name }, { $scene }
screen-magnet = Magnet
screen-corner-bell = Bell
screen-corner-wild = Wild
screen-cards =
    { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
screen-players = Players
screen-seat-bell = Has the COWBELL.
screen-seat-hidden = { screen-cards }.
screen-seat-open = { screen-cards }: { $cards }.
screen-your-hand = Your hand, { screen-cards }
screen-their-hand = { $name }'s hand, { screen-cards }
screen-playable = { $card }, playable
screen-table = The table
screen-scene-label = Scene:
screen-scene-in-doubt = { $scene }\u2026?
screen-any-scene = Any scene
screen-game-over = Game over
screen-deck = Deck, { screen-cards }
screen-pile = On the pile: { $card }
screen-pile-empty = The pile is empty
screen-direction-cw = Clockwise
screen-direction-ccw = Anticlockwise
screen-bell-label = COWBELL:
screen-bell-unseen = Not seen yet
screen-bell-yours = You have it
screen-bell-theirs = { $name } has it
screen-bell-yours-secret = Yours, in secret
screen-bell-theirs-secret = { $name }, in secret
screen-uncovered = Uncovered magnet
screen-penalty = Penalty { $amount }
screen-combo = Combo { $amount }
screen-penalty-amount = +{ $count }
screen-combo-amount = { $count } of { $length }
screen-play = Play
screen-play-card = Play { $card }
screen-draw = Draw
screen-draw-penalty =
    { $count ->
        [0] Pass
       *[other] Draw { $count }
    }
screen-done =
    { $phase ->
        [turn] Pass
        [cover] Pass
       *[other] End turn
    }
screen-sort-scene = Sort by scene
screen-sort-cow = Sort by cow
screen-sort-scene-short = by scene
screen-sort-cow-short = by cow
screen-call = Call a scene
screen-call-held = { $count } in hand
screen-call-current = the scene now
screen-call-close = Look at the table
screen-wild-drawn = A drawn wild plays itself!
screen-you-draw = You draw { $count }
screen-they-draw = { $name } draws { $count }
screen-you-take-bell = You take the COWBELL!
screen-they-take-bell = { $name } takes the COWBELL!
screen-no-bell = Nobody hands over the bell
screen-hands-pass-cw = Hands pass left!
screen-hands-pass-ccw = Hands pass right!
screen-you-call = You call { $scene }
screen-they-call = { $name } calls { $scene }
screen-reshuffle = Shuffling the pile
screen-you-win = You win!
screen-they-win = { $name } wins!
screen-option-order = Sort my hand
screen-order-scene = By scene
screen-order-cow = By cow
screen-option-draw = Keep drawing for me
screen-option-draw-note = One tap draws until you have a card to play.
screen-option-confirm = Tap twice to play
screen-option-confirm-note = On a touch screen, the first tap only lifts a card.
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
table-not-your-turn = It's not your turn.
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
transport-unreachable = The server can't be reached. Check your connection and try again.
transport-error = The server answered with error { $status }.
`;var Ke="en-GB",we=new j(Ke,{useIsolating:!1});we.addResource(new H(Ge));function ze(n,e){let t=we.getMessage(n)?.value;return t?we.formatPattern(t,e):""}function Sn({key:n,args:e={}}){let t=Object.entries(e).map(([a,r])=>[a,typeof r=="object"?Sn(r):r]);return ze(n,Object.fromEntries(t))}function ot(n,e){let t=Object.entries(e).map(([r,o])=>[r,typeof o=="object"?`\0${r}\0`:o]);return ze(n,Object.fromEntries(t)).split("\0").map((r,o)=>o%2?e[r]:r)}var at=n=>new Intl.ListFormat(Ke).format(n);export{f as a,Ze as b,Y as c,V as d,An as e,Ln as f,Nn as g,Ke as h,ze as i,Sn as j,ot as k,at as l};
