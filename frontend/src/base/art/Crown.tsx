export function Crown() {
  return (
    <svg class="crown" viewBox="0 0 60 40" aria-hidden="true">
      <path d="M9 35 4 10l15 11L30 4l11 17 15-11-5 25Z" fill="#ffc928" stroke="#ffe48f" stroke-width="4" />
      <circle cx="30" cy="26" r="4.5" fill="#e0342b" />
    </svg>
  );
}
