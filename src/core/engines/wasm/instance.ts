/** A running kernel and its memory. */

/** Addresses must stay positive as 32-bit integers. */
export const MOST_KERNEL_BYTES = 1.5 * 2 ** 30;

export interface KernelExports {
  readonly memory: WebAssembly.Memory;
}

/** Of some static data that a kernel exports. */
export const addressOf = (data: WebAssembly.Global): number => data.value as number;

/** Of a variable that a kernel exports. */
export const valueOf = (variable: WebAssembly.Global): number => variable.value as number;

/** Starts a kernel that bitRule.ts has compiled. */
export function instanceOf<Exports extends KernelExports>(module: WebAssembly.Module): Exports {
  // The import has to be given, though no call to it is left.
  const instance: { exports: unknown } = new WebAssembly.Instance(module, { rule: { applyRule: () => undefined } });
  return instance.exports as Exports;
}

/** Typed views of a kernel's memory. Growth detaches the old ones, so ask again after any call that allocates. */
export class Views {
  u8!: Uint8Array;
  u16!: Uint16Array;
  i32!: Int32Array;
  f64!: Float64Array;

  constructor(private readonly memory: WebAssembly.Memory) {
    this.renew();
  }

  current(): this {
    // A view that has been detached is empty.
    if (this.u16.length === 0) this.renew();
    return this;
  }

  private renew(): void {
    const { buffer } = this.memory;
    this.u8 = new Uint8Array(buffer);
    this.u16 = new Uint16Array(buffer);
    this.i32 = new Int32Array(buffer);
    this.f64 = new Float64Array(buffer);
  }
}
