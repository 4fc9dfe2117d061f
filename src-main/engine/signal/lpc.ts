/**
 * Levinson–Durbin recursion. Writes 1, a₁ … aₚ of the prediction-error filter to `coefficients`, whose length sets
 * the order, and returns the power left unpredicted. Stops early where nothing is left.
 */
export function levinson(autocorrelation: ArrayLike<number>, coefficients: Float64Array): number {
  coefficients.fill(0);
  coefficients[0] = 1;
  let error = autocorrelation[0];
  for (let order = 1; order < coefficients.length && error > 0; order++) {
    let residue = 0;
    for (let i = 0; i < order; i++) residue += coefficients[i] * autocorrelation[order - i];
    const reflection = -residue / error;
    for (let low = 0, high = order; low <= high; low++, high--) {
      const lower = coefficients[low];
      const higher = coefficients[high];
      coefficients[low] = lower + reflection * higher;
      coefficients[high] = higher + reflection * lower;
    }
    error *= 1 - reflection * reflection;
  }
  return error;
}

const MOST_STEPS = 200;
const STEPS_BEFORE_RESTART = 25;
const TOLERANCE = 1e-5;

/** The resonances of prediction-error filters of one even order, by Bairstow's method. */
export class ResonanceFinder {
  /** Hertz, ascending. */
  readonly frequencies: Float64Array;
  readonly bandwidths: Float64Array;
  readonly #rate: number;
  readonly #polynomial: Float64Array;
  /** u and v of each factor z² + uz + v. Those of one frame are the first guesses for the next. */
  readonly #factors: Float64Array;

  constructor(order: number, rate: number) {
    this.frequencies = new Float64Array(order / 2);
    this.bandwidths = new Float64Array(order / 2);
    this.#rate = rate;
    this.#polynomial = new Float64Array(order + 1);
    this.#factors = new Float64Array(order);
    this.forget();
  }

  /** Guesses evenly spaced resonances next, so that not even the last digits depend on an earlier sound. */
  forget(): void {
    const factors = this.#factors;
    for (let at = 0; at < factors.length; at += 2) {
      factors[at] = -1.9 * Math.cos((Math.PI * (at + 1)) / factors.length);
      factors[at + 1] = 0.9;
    }
  }

  /** Fills `frequencies` and `bandwidths`, and returns how many there are. */
  find(coefficients: Float64Array): number {
    const { frequencies, bandwidths } = this;
    const polynomial = this.#polynomial;
    polynomial.set(coefficients);
    let count = 0;
    for (let degree = polynomial.length - 1, at = 0; degree > 0; degree -= 2, at += 2) {
      if (!this.#factorise(degree, at)) return 0;
      const u = this.#factors[at];
      const v = this.#factors[at + 1];
      polynomial[1] -= u;
      for (let i = 2; i <= degree - 2; i++) polynomial[i] -= u * polynomial[i - 1] + v * polynomial[i - 2];
      if (u * u >= 4 * v) continue; // Two real poles shape the slope, not a resonance.

      const frequency = (Math.acos(-u / (2 * Math.sqrt(v))) * this.#rate) / (2 * Math.PI);
      let place = count++;
      for (; place > 0 && frequencies[place - 1] > frequency; place--) {
        frequencies[place] = frequencies[place - 1];
        bandwidths[place] = bandwidths[place - 1];
      }
      frequencies[place] = frequency;
      bandwidths[place] = (Math.abs(Math.log(v)) * this.#rate) / (2 * Math.PI);
    }
    return count;
  }

  #factorise(degree: number, at: number): boolean {
    const polynomial = this.#polynomial;
    let u = this.#factors[at];
    let v = this.#factors[at + 1];
    for (let step = 1; step <= MOST_STEPS; step++) {
      // Divide by the factor twice: b ends as the remainder, c as its derivatives.
      let b0 = 0;
      let b1 = 0;
      let c1 = 0;
      let c2 = 0;
      let c3 = 0;
      for (let i = 0; i <= degree; i++) {
        const c = b0 - u * c1 - v * c2;
        c3 = c2;
        c2 = c1;
        c1 = c;
        const b = polynomial[i] - u * b0 - v * b1;
        b1 = b0;
        b0 = b;
      }
      const determinant = c2 * c2 - c1 * c3;
      const du = (b1 * c2 - b0 * c3) / determinant;
      const dv = (b0 * c2 - b1 * c1) / determinant;
      u += du;
      v += dv;
      if (Math.abs(du) + Math.abs(dv) < TOLERANCE) {
        this.#factors[at] = u;
        this.#factors[at + 1] = v;
        return true;
      }
      // A stable filter has its poles inside the unit circle, so a search that strays far has lost its way.
      if (step % STEPS_BEFORE_RESTART === 0 || !(Math.abs(u) + Math.abs(v) < 8)) {
        u = 1.9 * Math.cos(step);
        v = 0.9;
      }
    }
    return false;
  }
}
