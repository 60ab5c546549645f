import { ShapePath } from "../../../base/art/Shape";

/** The bag that the numbers come out of. It is 1em across. */
export function Bag() {
  return (
    <svg class="bag" width="1em" height="1em" viewBox="-50 -50 100 100" aria-hidden="true">
      <path d="M-17-18C-40-2-47 20-41 35-36 47 36 47 41 35 47 20 40-2 17-18Z" fill="#a91d20" />
      <path d="M-17-18C-40-2-47 20-41 33-34 42 24 43 32 31 39 19 33-2 13-18Z" fill="#e0342b" />
      <path d="M-16-18-29-38H29L16-18Z" fill="#e0342b" />
      <ellipse cy="-38" rx="29" ry="8" fill="#5c0f14" stroke="#ff5a4d" stroke-width="3" />
      <path
        d="M-19-18Q0-12 19-18M12-16q14 2 17 15M12-16q5 9 3 17"
        fill="none"
        stroke="#ffc928"
        stroke-width="4.5"
      />
      <ShapePath colour="yellow" transform="translate(-5 17) scale(.36) rotate(-10)" />
    </svg>
  );
}
