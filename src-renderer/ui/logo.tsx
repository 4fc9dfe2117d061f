/** A pitch contour that rises and settles. As large as the text around it. */
export function Logo() {
  return (
    <svg viewBox="0 0 32 32" width="1.5em" height="1.5em" aria-hidden>
      <rect width="32" height="32" rx="8" fill="var(--accent)" />
      <path
        d="M6 20c3.5 0 3.5-10 7-10s3.2 12 6.5 12c2.7 0 3-6 6.5-6"
        fill="none"
        stroke="var(--on-accent)"
        strokeWidth="2.5"
        strokeLinecap="round"
      />
    </svg>
  );
}
