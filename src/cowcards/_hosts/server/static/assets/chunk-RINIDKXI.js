import{l as e}from"./chunk-KQXGIDTB.js";var t=e("summaries",{});function i(r){t.get()[r]&&t.patch({[r]:void 0})}export{t as a,i as b};
