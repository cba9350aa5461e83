// What the server says about itself in every page.

interface Site {
  imprint?: string;
  privacy?: string;
  /** A web or e-mail address. */
  contact?: string;
  /** For finished games; 0 keeps them. */
  keepDays: number;
}

export const site: Site = JSON.parse(
  document.querySelector<HTMLMetaElement>("meta[name=kritzel-site]")?.content ?? "{}",
);
