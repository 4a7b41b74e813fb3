// Shows an exercise. An element with `data-widget` is given to that function of `mounts`, and what the
// function returns is kept in `widgets` under the element's id, for the expert to ask.

var acts = [];
var widgets = {};

async function show(title, html, sheets) {
  for (const widget of Object.values(widgets)) widget?.destroy?.();
  [acts, widgets, document.title] = [[], {}, title];
  document.head.replaceChildren(...document.head.querySelectorAll("title"),
    ...sheets.map((css) => Object.assign(document.createElement("style"), { textContent: css })));
  for (const name of document.body.getAttributeNames()) document.body.removeAttribute(name);
  document.body.innerHTML = html;
  scrollTo({ top: 0, behavior: "instant" });
  for (const node of document.querySelectorAll("[data-widget]")) {
    widgets[node.id] = mounts[node.dataset.widget](node, JSON.parse(node.dataset.options));
  }
  await Promise.all(Object.values(widgets).map((widget) => widget.painted));
}

function note(name, reply) {
  acts.push(name);
  document.getElementById("reply").textContent = reply;
}

addEventListener("submit", (event) => event.preventDefault());
addEventListener("click", (event) => {
  if (event.target.closest("a")) event.preventDefault();
  const data = event.target.closest("[data-act]")?.dataset;
  if (data) note(data.act, data.reply);
});
