/**
 * Work for the GPU that is recorded, and held back so that one submission carries it all. Submit it
 * before changing a buffer that it reads: writes land before whatever is submitted after them.
 */
export class Commands {
  private held: GPUCommandEncoder | undefined;

  constructor(private readonly device: GPUDevice) {}

  get encoder(): GPUCommandEncoder {
    return (this.held ??= this.device.createCommandEncoder());
  }

  submit(): void {
    if (this.held) this.device.queue.submit([this.held.finish()]);
    this.held = undefined;
  }
}
