// Tells the proxy what only a page can know: which writes no action caused, and which may still come.
// A page that tampers with this gains nothing, because a marked write needs approval like any other.
({ header, mark, unpromptedNote, receiptNote, binding, receiptMs, horizonMs, lateMs }) => {
  const INPUT_ECHO_MS = 250; // frameworks start their timers a moment after the event
  const FORM_LEAVES_MS = 1000; // a page is not told when a refused form's answer has come
  const { Request, WebSocket } = window; // a page may take these names for its own classes
  const edited = new Set();
  const pending = new Set(); // timers that an action set, and the requests that they began
  let lastInput = -Infinity;
  let running = null; // "late", "heartbeat" or "idle", inside such a timer's callback
  let chain = null; // what that timer is known by, if no input started it
  const awaited = new Set(); // chains that have sent something, and may renew when its answer comes

  const [nativeFetch, nativeTimeout] = [fetch.bind(window), setTimeout.bind(window)];
  const wrap = (owner, name, around) => {
    owner[name] = new Proxy(owner[name], {
      apply: (native, self, args) => around((...passed) => Reflect.apply(native, self, passed), args, self),
    });
  };
  const runAs = (kind, callback, name = null) =>
    function (...args) {
      [running, chain] = [kind, name];
      try {
        return callback.apply(this, args);
      } finally {
        queueMicrotask(() => (running = chain = null));
      }
    };
  const sinceInput = () => performance.now() - lastInput;
  const prompted = () => (running ? running === "late" : sinceInput() < INPUT_ECHO_MS);

  for (const type of ["pointerdown", "pointerup", "click", "keydown", "keyup", "input", "change", "focusout"]) {
    const note = (event) => {
      lastInput = performance.now();
      if (type === "input") edited.add(event.composedPath()[0]);
    };
    addEventListener(type, note, true);
  }

  const source = (callback) => Function.prototype.toString.call(callback);
  const namesItself = (callback) => source(callback).includes(`setTimeout(${callback.name},`);
  wrap(window, "setTimeout", (native, [callback, delay, ...rest]) => {
    if (typeof callback !== "function") return native(callback, delay, ...rest);
    const idle = running ? running !== "late" : sinceInput() > lateMs;
    const name = `${+delay} ${source(callback)}`; // with the delay, since frameworks wrap all callbacks alike
    const byInput = running === "late" || window.event instanceof UIEvent;
    const renewed = !byInput && (awaited.delete(name) || name === chain);
    if (idle || renewed) {
      // A single timer is no heartbeat: the page that a click opened may send that click's write with one.
      const kind = renewed || namesItself(callback) ? "heartbeat" : "idle";
      return native(runAs(kind, callback, name), delay, ...rest);
    }
    if (!prompted() || sinceInput() + (+delay || 0) > horizonMs) return native(callback, delay, ...rest);
    const fire = function (...args) {
      pending.delete(id);
      return callback.apply(this, args);
    };
    const id = native(runAs("late", fire), delay, ...rest);
    pending.add(id);
    return id;
  });
  wrap(window, "setInterval", (native, [callback, ...rest]) =>
    native(typeof callback === "function" && !prompted() ? runAs("heartbeat", callback) : callback, ...rest),
  );
  for (const name of ["clearTimeout", "clearInterval"]) {
    wrap(window, name, (native, [id]) => (pending.delete(id), native(id)));
  }
  const holdIfLate = (whenOver) => {
    if (running !== "late") return;
    const token = {};
    pending.add(token);
    whenOver(() => pending.delete(token));
  };
  addEventListener("formdata", () => holdIfLate((over) => nativeTimeout(over, FORM_LEAVES_MS)), true);
  window[Symbol.for("vlagent.lateTimers")] = () => pending.size;

  // An autosave looks like a heartbeat, except that it carries what was typed.
  const words = (text) => String(text).match(/[\p{L}\p{N}]+/gu) ?? [];
  const carriesInput = (body) => {
    const text = body instanceof FormData ? [...body.values()].join(" ") : String(body ?? "");
    const sent = new Set([...words(text), ...words([...new URLSearchParams(text).values()])]);
    return [...edited].some((control) => words(control.value ?? control.innerText).some((word) => sent.has(word)));
  };
  const isHeartbeat = (body) => {
    if (chain) awaited.add(chain);
    return running === "heartbeat" && !carriesInput(body);
  };

  wrap(window, "fetch", (native, args) => {
    const hidesBody = args[0] instanceof Request && args[0].body && args[1]?.body === undefined;
    if (!hidesBody && isHeartbeat(args[1]?.body)) {
      args = [new Request(...args)];
      args[0].headers.set(header, mark);
    }
    const response = native(...args);
    holdIfLate((over) => response.then(over, over));
    return response;
  });
  wrap(XMLHttpRequest.prototype, "send", (native, args, request) => {
    if (isHeartbeat(args[0])) request.setRequestHeader(header, mark);
    holdIfLate((over) => request.addEventListener("loadend", over));
    return native(...args);
  });
  // On the wire a beacon is like any other POST, so it goes as the equal fetch, marked.
  wrap(Navigator.prototype, "sendBeacon", (native, [url, body]) => {
    if (carriesInput(body)) return native(url, body);
    const mode = body instanceof Blob && body.type ? "cors" : "no-cors";
    const options = { method: "POST", body, mode, keepalive: true, credentials: "include" };
    nativeFetch(url, { ...options, headers: { [header]: mark } }).catch(() => {});
    return true;
  });

  const unconfirmed = new Set(); // sockets whose last message the proxy may not have read yet
  const nativeSend = WebSocket.prototype.send;
  wrap(WebSocket.prototype, "send", (native, args, socket) => {
    if (socket.readyState !== WebSocket.OPEN || !args.length) return native(...args);
    const [data] = args;
    const binary = data instanceof ArrayBuffer || ArrayBuffer.isView(data);
    if (isHeartbeat(binary ? new TextDecoder().decode(data) : data)) native(unpromptedNote);
    else unconfirmed.add(socket);
    return native(...args);
  });
  const confirm = (socket) =>
    new Promise((done) => {
      if (socket.readyState === WebSocket.CLOSED) return done();
      socket.addEventListener("close", done, { once: true });
      nativeTimeout(done, receiptMs);
      if (socket.readyState !== WebSocket.OPEN) return;
      const note = receiptNote + crypto.getRandomValues(new Uint32Array(2));
      nativeSend.call(socket, note);
      window[binding](note).then(done, done);
    });
  window[Symbol.for("vlagent.messagesSeen")] = () => {
    const sockets = [...unconfirmed];
    unconfirmed.clear();
    return Promise.all(sockets.map(confirm));
  };
}
