import { Component, type ComponentType, type FunctionComponent, h } from "preact";

/** Makes a component re-render only when a prop changes. Preact's `memo` needs all of `compat`. */
export function memo<P extends object>(Inner: FunctionComponent<P>): ComponentType<P> {
  return class extends Component<P> {
    override shouldComponentUpdate(next: P) {
      const names = Object.keys({ ...this.props, ...next }) as (keyof P)[];
      return names.some((name) => next[name] !== (this.props as P)[name]);
    }

    render() {
      return h(Inner, this.props as P);
    }
  };
}
