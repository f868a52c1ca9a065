interface TimeAxis {
  from: string;
  to: string;
  /** Where a time falls, from 0 to 100. One beyond the axis is put at its end. */
  place(time: string): number;
}

/** Spans `times`, and `moment` too unless it is so far off that the windows would shrink to slivers. */
export function timeAxis(times: string[], moment: string): TimeAxis {
  const instants = times.map(Date.parse);
  const [first, last, at] = [Math.min(...instants), Math.max(...instants), Date.parse(moment)];
  const reach = 2 * (last - first);
  const isNear = at >= first - reach && at <= last + reach;
  const [from, to] = isNear ? [Math.min(first, at), Math.max(last, at)] : [first, last];
  return {
    from: new Date(from).toISOString(),
    to: new Date(to).toISOString(),
    place: (time) => Math.min(100, Math.max(0, (100 * (Date.parse(time) - from)) / (to - from || 1))),
  };
}
