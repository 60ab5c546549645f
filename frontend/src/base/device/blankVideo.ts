// Without Wake Lock (old browsers, and any page over plain http) a playing video keeps the screen on.
// Safari will not play a file from a server without Range requests, so the film is a data: address.
import mp4 from "./blank.mp4?inline";
import webm from "./blank.webm?inline";

export function blankFilm(): HTMLVideoElement {
  const film = document.createElement("video");
  film.className = "blank-film";
  film.muted = film.loop = true;
  film.setAttribute("playsinline", "");
  film.setAttribute("aria-hidden", "true");
  film.src = film.canPlayType('video/mp4; codecs="avc1.42E01E"') ? mp4 : webm;
  if ("webkitSetPresentationMode" in film) convinceSafari(film);
  return document.body.appendChild(film);
}

/** Safari sleeps through a muted or looping video. The film is silent anyway, and can be rewound by hand. */
function convinceSafari(film: HTMLVideoElement): void {
  const unmute = () => {
    if (!film.isConnected) return;
    film.muted = film.loop = false;
    film.ontimeupdate = () => {
      if (film.currentTime > 2) film.currentTime = 0;
    };
    film.play().catch(() => undefined);
  };
  document.addEventListener("click", unmute, { once: true });
}
