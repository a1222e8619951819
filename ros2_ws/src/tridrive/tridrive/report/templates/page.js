"use strict";
// Text reaches the page only as text nodes.
const byId = (id) => document.getElementById(id);

function sortByColumn(table, header) {
  const sign = header.getAttribute("aria-sort") === "ascending" ? -1 : 1;
  const valueOf = (row) => row.cells[header.cellIndex].dataset.value ?? row.cells[header.cellIndex].textContent.trim();
  const rows = [...table.tBodies[0].rows];
  const isNumeric = rows.every((row) => valueOf(row) !== "" && Number.isFinite(Number(valueOf(row))));
  const compare = isNumeric ? (a, b) => a - b : new Intl.Collator("en", { numeric: true }).compare;
  table.tBodies[0].append(...rows.sort((a, b) => sign * compare(valueOf(a), valueOf(b))));
  for (const other of header.parentElement.cells) other.removeAttribute("aria-sort");
  header.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
}

function shape(tag, className, attributes) {
  const element = document.createElementNS(byId("top").namespaceURI, tag);
  for (const [name, value] of Object.entries({ class: className, ...attributes })) element.setAttribute(name, value);
  return element;
}

function drawFromAbove(scene, car) {
  // base_link has x forward and y to the left.
  const through = (points) => ({ points: points.map(([x, y]) => `${-y},${-x}`).join(" ") });
  byId("top").replaceChildren(
    ...[10, 20, 30, 40].map((r) => shape("circle", "ring", { r })),
    shape("polyline", "lane", through(scene.lane)),
    ...scene.objects.map((corners) => shape("polygon", "object", through(corners))),
    ...scene.advised.map(([x, y]) => shape("circle", "advised", { cx: -y, cy: -x, r: 1.4 })),
    shape("polygon", "car", through(car)),
    shape("polyline", `published ${scene.source}`, through(scene.path)),
    shape("polyline", "driven", through([[0, 0], ...scene.driven])),
    ...Object.entries(scene.plans).flatMap(([agent, points]) =>
      points.slice(1).map(([x, y]) => shape("circle", `plan ${agent}`, { cx: -y, cy: -x, r: 0.45 })),
    ),
  );
}

function paragraph(text, className = "") {
  return Object.assign(document.createElement("div"), { textContent: text, className });
}

function scrub({ scenes, mosaics, car, sentences }) {
  const slider = byId("scrubber");
  const answers = [...document.querySelectorAll("#answers .answer")];
  const infractions = [...document.querySelectorAll("#scrubbed .infraction")].map((mark) => [
    Math.floor(mark.getAttribute("x1")),
    mark.textContent,
  ]);
  const events = [...answers.map((one) => Number(one.dataset.step)), ...infractions.map(([step]) => step)];
  events.sort((a, b) => a - b);
  let timer = null;

  function showCameras(step) {
    const [pictured, address] = mosaics.findLast(([own]) => own <= step) ?? mosaics[0] ?? [];
    if (address) byId("cameras").src = address;
    byId("cameras-note").textContent = address
      ? `At ${scenes[pictured].time.toFixed(1)} s.`
      : "This run kept no pictures.";
  }

  function showAnswer(step) {
    const answer = answers.findLast((one) => one.dataset.step <= step);
    const copy = answer?.cloneNode(true);
    copy?.querySelector("button").remove();
    byId("latest").replaceChildren(...(copy ? [copy] : []));
  }

  function show(wanted) {
    slider.value = wanted;
    const step = slider.valueAsNumber;
    const scene = scenes[step];
    const driver = `Driven by ${scene.source}${scene.guide ? `, guided by ${scene.guide}` : ""}.`;
    slider.setAttribute("aria-valuetext", `${scene.time.toFixed(1)} s`);
    for (const cursor of document.querySelectorAll("#scrubbed .cursor")) {
      for (const end of ["x1", "x2"]) cursor.setAttribute(end, step + 0.5);
    }
    byId("now").replaceChildren(
      paragraph(`${scene.time.toFixed(1)} s. ${scene.facts} ${driver}`, `key ${scene.source}`),
      paragraph([...new Set(scene.codes)].map((code) => sentences[code]).join(" ")),
      ...scene.advice.map((text) => paragraph(`Advice in force. ${text}`)),
      ...(scene.says ? [paragraph(`The fast agent: ${scene.says}`)] : []),
      ...[...scene.faults, ...infractions.filter(([at]) => at === step).map(([, text]) => text)].map((text) =>
        paragraph(text, "failed"),
      ),
    );
    showCameras(step);
    drawFromAbove(scene, car);
    showAnswer(step);
  }

  function play(isOn) {
    const step = slider.valueAsNumber;
    const goesOn = isOn && step < scenes.length - 1;
    clearTimeout(timer);
    byId("play").setAttribute("aria-pressed", goesOn);
    byId("play").textContent = goesOn ? "Pause" : "Play";
    byId("now").setAttribute("aria-live", goesOn ? "off" : "polite");
    if (!goesOn) return;
    timer = setTimeout(() => {
      show(slider.valueAsNumber + 1);
      play(true);
    }, 1000 * (scenes[step + 1].time - scenes[step].time));
  }

  slider.oninput = () => show(slider.value);
  byId("play").onclick = () => play(byId("play").getAttribute("aria-pressed") !== "true");
  byId("next").onclick = () => show(events.find((step) => step > slider.valueAsNumber) ?? slider.max);
  byId("previous").onclick = () => show(events.findLast((step) => step < slider.valueAsNumber) ?? 0);
  for (const button of document.querySelectorAll("[data-go]")) {
    button.onclick = () => {
      show(button.dataset.go);
      slider.focus();
    };
  }
  for (const strip of document.querySelectorAll("#scrubbed .strip")) {
    strip.onpointerdown = strip.onpointermove = (event) => {
      const { left, width } = strip.getBoundingClientRect();
      if (event.buttons) show(Math.floor(((event.clientX - left) / width) * scenes.length));
    };
  }
  function goTo(hash) {
    if (!hash.startsWith("#t=")) return;
    const offs = scenes.map((scene) => Math.abs(scene.time - Number(hash.slice(3))));
    show(offs.indexOf(Math.min(...offs)));
    byId("drive").scrollIntoView();
    slider.focus({ preventScroll: true });
  }

  for (const link of document.querySelectorAll('a[href^="#t="]')) link.onclick = () => goTo(link.hash);
  onhashchange = () => goTo(location.hash);
  show(0);
  goTo(location.hash);
}

for (const button of document.querySelectorAll(".sortable th button")) {
  button.onclick = () => sortByColumn(button.closest("table"), button.parentElement);
}
if (byId("data")) scrub(JSON.parse(byId("data").textContent));
