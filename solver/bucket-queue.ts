export const EMPTY = -1;

/** A priority queue for small whole keys. Of equal keys, the last in is the first out. */
export class BucketQueue {
  /** The key of the item that was taken last. */
  front = 0;
  private readonly buckets: (number[] | null)[] = [];

  push(key: number, item: number): void {
    while (this.buckets.length <= key) this.buckets.push(null);
    (this.buckets[key] ??= []).push(item);
    if (key < this.front) this.front = key;
  }

  /** Takes an item with the lowest key, or gives `EMPTY`. */
  pop(): number {
    for (; this.front < this.buckets.length; this.front++) {
      const bucket = this.buckets[this.front];
      if (bucket !== null && bucket.length > 0) return bucket.pop()!;
    }
    return EMPTY;
  }
}
