var n=class extends Error{constructor(r,o,s=t(o)){super(r);this.status=o;this.failure=s}status;failure};function t(e){return e===404?"absent":e===0||e===503?"unreachable":"refused"}export{n as a};
