export function Logo() {
  return (
    <span class="logo" role="img" aria-label="Farvekaos">
      Farve
      {["k", "a", "o", "s"].map((letter) => (
        <span key={letter}>{letter}</span>
      ))}
    </span>
  );
}
