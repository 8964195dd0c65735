import { parts } from "../state/registry.ts";

/** All that features have registered for a place. */
export function Parts({ place }: { place: string }) {
  const here = parts.current.filter((part) => part.place === place);
  return (
    <>
      {here.map(({ Content }) => (
        <Content key={Content} />
      ))}
    </>
  );
}
