var o=class extends Error{constructor(n,r,a=t(r)){super(n);this.status=r;this.failure=a}status;failure};function t(e){return e===404?"absent":e===0||e===503?"unreachable":"refused"}export{o as a};
