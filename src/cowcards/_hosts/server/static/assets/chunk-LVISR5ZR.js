var n=class extends Error{constructor(o,r,s=t(r)){super(o);this.status=r;this.failure=s}status;failure};function t(e){return e===404?"absent":e===0||e===503?"unreachable":"refused"}export{n as a};
