import { metaName, OFF, readServer, type Servers } from "../../content/servers.ts";

/** The page names its servers, and its policy allows no others. One that it names wrongly is off. */
export function pageServer(kind: keyof Servers): string | null {
  const name = metaName(kind);
  try {
    return readServer(
      kind,
      document.querySelector<HTMLMetaElement>(`meta[name="${name}"]`)?.content ?? OFF,
      name,
    );
  } catch (error) {
    console.error(error);
    return null;
  }
}
