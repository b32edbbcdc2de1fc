/** A terrain of the host's own, on its way to a guest. It goes by the id of its content, so a guest who has it needs no copy. */
import { fileOf, type NamedBytes, namedBytesOf, naming } from "../../content/file-kinds.ts";
import { checkFile } from "../../content/limits.ts";
import { shippedModels } from "../../content/shipped-models.ts";
import { readFolder } from "../../content/terrain-folder.ts";
import { asFile, createImport, OWN } from "../../storage/library.ts";
import { idFor } from "../imports/identity.ts";
import { nameFrom } from "../imports/names.ts";
import type { Services } from "../screens/screens.ts";

export async function packTerrain(
  id: string,
  { library }: Services,
): Promise<{ id: string; files: NamedBytes[] }> {
  const folder = library.terrain(id)?.folder.map(asFile);
  if (!folder) throw new Error("its terrain has been deleted");
  return { id: await idFor(null, "terrain", folder), files: await Promise.all(folder.map(namedBytesOf)) };
}

/** Afterwards the library has a terrain of this id, as its draft if not as an import. */
export async function borrowTerrain(
  id: string,
  { library }: Services,
  fetchFiles: () => Promise<readonly NamedBytes[]>,
): Promise<void> {
  await library.load();
  if (id.startsWith(`${OWN}#`) && library.terrain(id)) return;
  const folder = (await fetchFiles()).map(fileOf);
  for (const file of folder) await naming(file.name, () => checkFile(file));
  const { name } = await readFolder(folder, shippedModels());
  if ((await idFor(null, "terrain", folder)) !== id) throw new Error("its terrain came damaged");
  library.draft = createImport(
    { kind: "terrain", name: nameFrom(name), id, summary: "A friend's" },
    folder,
    folder,
  );
}
