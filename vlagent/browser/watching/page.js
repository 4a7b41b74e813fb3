// Describes this frame for person.js, at once, with the script that perceives pages for a policy.
// That needs the page's own world, the only one in which its listeners can be seen.
({ ask, answer }) => {
  const api = window[Symbol.for("vlagent")];
  if (api.documentId) return;
  const id = String(Math.random());
  api.documentId = () => id;

  function describe(event) {
    const path = event.composedPath();
    if (event.detail) api.secretFields.add(path[0]);
    const data = api.observe(1000, true);
    const indexOf = (node) => api.nodes.findIndex((each) => each === node || api.faces.get(each) === node);
    const indexes = path.map(indexOf).filter((index) => index >= 0);
    const index = indexes.find((each) => api.page.byNode.get(api.nodes[each])?.role !== "image") ?? indexes[0] ?? -1;
    const where = `"document": "${id}", "top": ${window === top}, "url": ${JSON.stringify(location.href)}`;
    dispatchEvent(new CustomEvent(answer, { detail: `{${where}, "index": ${index}, "data": ${data}}` }));
  }

  const listen = () => addEventListener(ask, describe, true);
  listen();
  new MutationObserver(listen).observe(document, { childList: true });
}
