/** Third-party code that ships in the app. The build lists it in `libraries.json`, beside the window's page. */
export interface Library {
  readonly name: string;
  readonly version: string;
  /** An SPDX expression. */
  readonly licence: string;
  /** Empty where the package holds none. */
  readonly text: string;
}
