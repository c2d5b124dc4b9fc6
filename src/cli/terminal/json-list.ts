// A JSON array that is written an item at a time, one on each line.

export class JsonList {
  isEmpty = true;

  item(value: unknown): string {
    const lead = this.isEmpty ? "[" : ",\n";
    this.isEmpty = false;
    return lead + JSON.stringify(value);
  }

  end(): string {
    return this.isEmpty ? "[]\n" : "]\n";
  }
}
