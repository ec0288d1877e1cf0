// Notes every error in the tab's own storage, where it outlasts a reload.
{
  const note = (error) => {
    sessionStorage.errors = `${sessionStorage.errors ?? ""}${location.pathname}: ${error}\n`;
  };
  console.error = (...parts) => note(parts.join(" "));
  addEventListener("error", (event) => note(event.message ?? event.target.outerHTML), true);
  addEventListener("unhandledrejection", (event) => note(event.reason));
  addEventListener("securitypolicyviolation", (event) => note(`CSP ${event.violatedDirective}`));
}
