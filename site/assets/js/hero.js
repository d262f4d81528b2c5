// Plays the front page's window through moments that the build computed.
const HOLD = { start: 1400, fill: 55, full: 1800, after: 3600 };

export function startHero(figure) {
  const moments = JSON.parse(figure.dataset.moments);
  const squares = [...figure.querySelectorAll(".course-squares i")];
  const button = figure.querySelector("button");
  let next = 0;
  let timer;

  function advance() {
    const { filled, size, stage } = moments[next];
    next = (next + 1) % moments.length;
    figure.dataset.stage = stage;
    figure.querySelector("strong").textContent = size;
    squares.forEach((square, index) => square.classList.toggle("is-on", index < filled));
    timer = setTimeout(advance, HOLD[stage]);
  }

  function play(playing) {
    clearTimeout(timer);
    button.textContent = button.dataset[playing ? "pause" : "play"];
    button.onclick = () => play(!playing);
    if (playing) advance();
  }

  button.hidden = false;
  play(!matchMedia("(prefers-reduced-motion: reduce)").matches);
}
