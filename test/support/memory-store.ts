/** Stands in for the browser's storage. Files of more than `roomBytes` do not fit. */
export class MemoryStore {
  projects = new Map();
  files = new Map();
  roomBytes = Infinity;

  async list() {
    return [...this.projects.values()];
  }

  async readFiles({ id, files }) {
    return new Map(files.map((path) => [path, this.files.get(`${id}/${path}`)]));
  }

  async write(project, files, stamp) {
    if (this.projects.get(project.id)?.stamp !== stamp) return false;
    if ([...files.values()].some(({ size }) => size > this.roomBytes)) {
      throw new DOMException("", "QuotaExceededError");
    }
    this.projects.set(project.id, JSON.parse(JSON.stringify(project)));
    for (const [path, blob] of files) this.files.set(`${project.id}/${path}`, blob);
    return true;
  }

  async remove(id) {
    this.projects.delete(id);
  }
}
