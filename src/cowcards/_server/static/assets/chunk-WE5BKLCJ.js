var f=class{constructor(e){this.value=e}valueOf(){return this.value}},l=class extends f{constructor(e="???"){super(e)}toString(e){return`{${this.value}}`}},u=class extends f{constructor(e,t={}){super(e),this.opts=t}toString(e){if(e)try{return e.memoizeIntlObject(Intl.NumberFormat,this.opts).format(this.value)}catch(t){e.reportError(t)}return this.value.toString(10)}},w=class n extends f{static supportsValue(e){if(typeof e=="number"||e instanceof Date)return!0;if(e instanceof f)return n.supportsValue(e.valueOf());if("Temporal"in globalThis){let t=globalThis.Temporal;if(e instanceof t.Instant||e instanceof t.PlainDateTime||e instanceof t.PlainDate||e instanceof t.PlainMonthDay||e instanceof t.PlainTime||e instanceof t.PlainYearMonth)return!0}return!1}constructor(e,t={}){e instanceof n?(t={...e.opts,...t},e=e.value):e instanceof f&&(e=e.valueOf()),typeof e=="object"&&"calendarId"in e&&t.calendar===void 0&&(t={...t,calendar:e.calendarId}),super(e),this.opts=t}[Symbol.toPrimitive](e){return e==="string"?this.toString():this.toNumber()}toNumber(){let e=this.value;if(typeof e=="number")return e;if(e instanceof Date)return e.getTime();if("epochMilliseconds"in e)return e.epochMilliseconds;if("toZonedDateTime"in e)return e.toZonedDateTime("UTC").epochMilliseconds;throw new TypeError("Unwrapping a non-number value as a number")}toString(e){if(e)try{return e.memoizeIntlObject(Intl.DateTimeFormat,this.opts).format(this.value)}catch(t){e.reportError(t)}return typeof this.value=="number"||this.value instanceof Date?new Date(this.value).toISOString():this.value.toString()}};var j=100,ce="\u2068",ue="\u2069";function de(n,e,t){if(t===e||t instanceof u&&e instanceof u&&t.value===e.value)return!0;if(e instanceof u&&typeof t=="string"){let o=n.memoizeIntlObject(Intl.PluralRules,e.opts).select(e.value);if(t===o)return!0}return!1}function K(n,e,t){return e[t]?m(n,e[t].value):(n.reportError(new RangeError("No default")),new l)}function A(n,e){let t=[],o=Object.create(null);for(let a of e)a.type==="narg"?o[a.name]=v(n,a.value):t.push(v(n,a));return{positional:t,named:o}}function v(n,e){switch(e.type){case"str":return e.value;case"num":return new u(e.value,{minimumFractionDigits:e.precision});case"var":return fe(n,e);case"mesg":return we(n,e);case"term":return he(n,e);case"func":return pe(n,e);case"select":return ye(n,e);default:return new l}}function fe(n,{name:e}){let t;if(n.params)if(Object.prototype.hasOwnProperty.call(n.params,e))t=n.params[e];else return new l(`$${e}`);else if(n.args&&Object.prototype.hasOwnProperty.call(n.args,e))t=n.args[e];else return n.reportError(new ReferenceError(`Unknown variable: $${e}`)),new l(`$${e}`);if(t instanceof f)return t;switch(typeof t){case"string":return t;case"number":return new u(t);case"object":if(w.supportsValue(t))return new w(t);default:return n.reportError(new TypeError(`Variable type not supported: $${e}, ${typeof t}`)),new l(`$${e}`)}}function we(n,{name:e,attr:t}){let o=n.bundle._messages.get(e);if(!o)return n.reportError(new ReferenceError(`Unknown message: ${e}`)),new l(e);if(t){let a=o.attributes[t];return a?m(n,a):(n.reportError(new ReferenceError(`Unknown attribute: ${t}`)),new l(`${e}.${t}`))}return o.value?m(n,o.value):(n.reportError(new ReferenceError(`No value: ${e}`)),new l(e))}function he(n,{name:e,attr:t,args:o}){let a=`-${e}`,s=n.bundle._terms.get(a);if(!s)return n.reportError(new ReferenceError(`Unknown term: ${a}`)),new l(a);if(t){let h=s.attributes[t];if(h){n.params=A(n,o).named;let N=m(n,h);return n.params=null,N}return n.reportError(new ReferenceError(`Unknown attribute: ${t}`)),new l(`${a}.${t}`)}n.params=A(n,o).named;let p=m(n,s.value);return n.params=null,p}function pe(n,{name:e,args:t}){let o=n.bundle._functions[e];if(!o)return n.reportError(new ReferenceError(`Unknown function: ${e}()`)),new l(`${e}()`);if(typeof o!="function")return n.reportError(new TypeError(`Function ${e}() is not callable`)),new l(`${e}()`);try{let a=A(n,t);return o(a.positional,a.named)}catch(a){return n.reportError(a),new l(`${e}()`)}}function ye(n,{selector:e,variants:t,star:o}){let a=v(n,e);if(a instanceof l)return K(n,t,o);for(let s of t){let p=v(n,s.key);if(de(n,a,p))return m(n,s.value)}return K(n,t,o)}function I(n,e){if(n.dirty.has(e))return n.reportError(new RangeError("Cyclic reference")),new l;n.dirty.add(e);let t=[],o=n.bundle._useIsolating&&e.length>1;for(let a of e){if(typeof a=="string"){t.push(n.bundle._transform(a));continue}if(n.placeables++,n.placeables>j)throw n.dirty.delete(e),new RangeError(`Too many placeables expanded: ${n.placeables}, max allowed is ${j}`);o&&t.push(ce),t.push(v(n,a).toString(n)),o&&t.push(ue)}return n.dirty.delete(e),t.join("")}function m(n,e){return typeof e=="string"?n.bundle._transform(e):I(n,e)}var $=class{constructor(e,t,o){this.dirty=new WeakSet,this.params=null,this.placeables=0,this.bundle=e,this.errors=t,this.args=o}reportError(e){if(!this.errors||!(e instanceof Error))throw e;this.errors.push(e)}memoizeIntlObject(e,t){let o=this.bundle._intls.get(e);o||(o={},this.bundle._intls.set(e,o));let a=JSON.stringify(t);return o[a]||(o[a]=new e(this.bundle.locales,t)),o[a]}};function R(n,e){let t=Object.create(null);for(let[o,a]of Object.entries(n))e.includes(o)&&(t[o]=a.valueOf());return t}var z=["unitDisplay","currencyDisplay","useGrouping","minimumIntegerDigits","minimumFractionDigits","maximumFractionDigits","minimumSignificantDigits","maximumSignificantDigits"];function Y(n,e){let t=n[0];if(t instanceof l)return new l(`NUMBER(${t.valueOf()})`);if(t instanceof u)return new u(t.valueOf(),{...t.opts,...R(e,z)});if(t instanceof w)return new u(t.toNumber(),{...R(e,z)});throw new TypeError("Invalid argument to NUMBER")}var me=["dateStyle","timeStyle","fractionalSecondDigits","dayPeriod","hour12","weekday","era","year","month","day","hour","minute","second","timeZoneName"];function V(n,e){let t=n[0];if(t instanceof l)return new l(`DATETIME(${t.valueOf()})`);if(t instanceof w||t instanceof u)return new w(t,R(e,me));throw new TypeError("Invalid argument to DATETIME")}var W=new Map;function Z(n){let e=Array.isArray(n)?n.join(" "):n,t=W.get(e);return t===void 0&&(t=new Map,W.set(e,t)),t}var g=class{constructor(e,{functions:t,useIsolating:o=!0,transform:a=s=>s}={}){this._terms=new Map,this._messages=new Map,this.locales=Array.isArray(e)?e:[e],this._functions={NUMBER:Y,DATETIME:V,...t},this._useIsolating=o,this._transform=a,this._intls=Z(e)}hasMessage(e){return this._messages.has(e)}getMessage(e){return this._messages.get(e)}addResource(e,{allowOverrides:t=!1}={}){let o=[];for(let a=0;a<e.body.length;a++){let s=e.body[a];if(s.id.startsWith("-")){if(t===!1&&this._terms.has(s.id)){o.push(new Error(`Attempt to override an existing term: "${s.id}"`));continue}this._terms.set(s.id,s)}else{if(t===!1&&this._messages.has(s.id)){o.push(new Error(`Attempt to override an existing message: "${s.id}"`));continue}this._messages.set(s.id,s)}}return o}formatPattern(e,t=null,o=null){if(typeof e=="string")return this._transform(e);let a=new $(this,o,t);try{return I(a,e).toString(a)}catch(s){if(a.errors&&s instanceof Error)return a.errors.push(s),new l().toString(a);throw s}}};var O=/^(-?[a-zA-Z][\w-]*) *= */gm,G=/\.([a-zA-Z][\w-]*) *= */y,be=/\*?\[/y,C=/(-?[0-9]+(?:\.([0-9]+))?)/y,ve=/([a-zA-Z][\w-]*)/y,H=/([$-])?([a-zA-Z][\w-]*)(?:\.([a-zA-Z][\w-]*))?/y,ge=/^[A-Z][A-Z0-9_-]*$/,T=/([^{}\n\r]+)/y,Ee=/([^\\"\n\r]*)/y,q=/\\([\\"])/y,J=/\\u([a-fA-F0-9]{4})|\\U([a-fA-F0-9]{6})/y,$e=/^\n+/,X=/ +$/,Te=/ *\r?\n/g,xe=/( *)$/,Ne=/{\s*/y,Q=/\s*}/y,_e=/\[\s*/y,ke=/\s*] */y,Se=/\s*\(\s*/y,Ae=/\s*->\s*/y,Ie=/\s*:\s*/y,Re=/\s*,?\s*/y,Oe=/\s+/y,E=class{constructor(e){this.body=[],O.lastIndex=0;let t=0;for(;;){let r=O.exec(e);if(r===null)break;t=O.lastIndex;try{this.body.push(N(r[1]))}catch(i){if(i instanceof SyntaxError)continue;throw i}}function o(r){return r.lastIndex=t,r.test(e)}function a(r,i){if(e[t]===r)return t++,!0;if(i)throw new i(`Expected ${r}`);return!1}function s(r,i){if(o(r))return t=r.lastIndex,!0;if(i)throw new i(`Expected ${r.toString()}`);return!1}function p(r){r.lastIndex=t;let i=r.exec(e);if(i===null)throw new SyntaxError(`Expected ${r.toString()}`);return t=r.lastIndex,i}function h(r){return p(r)[1]}function N(r){let i=_(),c=ne();if(i===null&&Object.keys(c).length===0)throw new SyntaxError("Expected message value or attributes");return{id:r,value:i,attributes:c}}function ne(){let r=Object.create(null);for(;o(G);){let i=h(G),c=_();if(c===null)throw new SyntaxError("Expected attribute value");r[i]=c}return r}function _(){let r;if(o(T)&&(r=h(T)),e[t]==="{"||e[t]==="}")return k(r?[r]:[],1/0);let i=U();return i?r?k([r,i],i.length):(i.value=S(i.value,$e),k([i],i.length)):r?S(r,X):null}function k(r=[],i){for(;;){if(o(T)){r.push(h(T));continue}if(e[t]==="{"){r.push(P());continue}if(e[t]==="}")throw new SyntaxError("Unbalanced closing brace");let d=U();if(d){r.push(d),i=Math.min(i,d.length);continue}break}let c=r.length-1,y=r[c];typeof y=="string"&&(r[c]=S(y,X));let b=[];for(let d of r)d instanceof x&&(d=d.value.slice(0,d.value.length-i)),d&&b.push(d);return b}function P(){s(Ne,SyntaxError);let r=D();if(s(Q))return r;if(s(Ae)){let i=ae();return s(Q,SyntaxError),{type:"select",selector:r,...i}}throw new SyntaxError("Unclosed placeable")}function D(){if(e[t]==="{")return P();if(o(H)){let[,r,i,c=null]=p(H);if(r==="$")return{type:"var",name:i};if(s(Se)){let y=re();if(r==="-")return{type:"term",name:i,attr:c,args:y};if(ge.test(i))return{type:"func",name:i,args:y};throw new SyntaxError("Function names must be all upper-case")}return r==="-"?{type:"term",name:i,attr:c,args:[]}:{type:"mesg",name:i,attr:c}}return L()}function re(){let r=[];for(;;){switch(e[t]){case")":return t++,r;case void 0:throw new SyntaxError("Unclosed argument list")}r.push(oe()),s(Re)}}function oe(){let r=D();return r.type!=="mesg"?r:s(Ie)?{type:"narg",name:r.name,value:L()}:r}function ae(){let r=[],i=0,c;for(;o(be);){a("*")&&(c=i);let y=ie(),b=_();if(b===null)throw new SyntaxError("Expected variant value");r[i++]={key:y,value:b}}if(i===0)return null;if(c===void 0)throw new SyntaxError("Expected default variant");return{variants:r,star:c}}function ie(){s(_e,SyntaxError);let r;return o(C)?r=F():r={type:"str",value:h(ve)},s(ke,SyntaxError),r}function L(){if(o(C))return F();if(e[t]==='"')return se();throw new SyntaxError("Invalid expression")}function F(){let[,r,i=""]=p(C),c=i.length;return{type:"num",value:parseFloat(r),precision:c}}function se(){a('"',SyntaxError);let r="";for(;;){if(r+=h(Ee),e[t]==="\\"){r+=le();continue}if(a('"'))return{type:"str",value:r};throw new SyntaxError("Unclosed string literal")}}function le(){if(o(q))return h(q);if(o(J)){let[,r,i]=p(J),c=parseInt(r||i,16);return c<=55295||57344<=c?String.fromCodePoint(c):"\uFFFD"}throw new SyntaxError("Unknown escape sequence")}function U(){let r=t;switch(s(Oe),e[t]){case".":case"[":case"*":case"}":case void 0:return!1;case"{":return B(e.slice(r,t))}return e[t-1]===" "?B(e.slice(r,t)):!1}function S(r,i){return r.replace(i,"")}function B(r){let i=r.replace(Te,`
`),c=xe.exec(r)[1].length;return new x(i,c)}}},x=class{constructor(e,t){this.value=e,this.length=t}};var ee=`advice-play-only = Play { $cards }.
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
list-comma = { $first }, { $last }
list-and = { $first } and { $last }
list-or = { $first } or { $last }
rules-nutshell = In a nutshell
rules-tips = Tips
rules-house = House rules
rules-found = { $count } found, best first
rules-none-found = Nothing found. Try other words.
rules-at-this-table = At this table: { $rule }
rules-house-other = A table may choose instead: { $rule }
rules-house-usual = Usually: { $rule }
`;var te="en-GB",M=new g(te,{useIsolating:!1});M.addResource(new E(ee));function Ce(n,e){let t=M.getMessage(n)?.value;return t?M.formatPattern(t,e):""}function Me({key:n,args:e={}}){let t=Object.entries(e).map(([o,a])=>[o,typeof a=="object"?Me(a):a]);return Ce(n,Object.fromEntries(t))}var nt=n=>new Intl.ListFormat(te).format(n);export{Ce as a,Me as b,nt as c};
