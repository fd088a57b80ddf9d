export { addParticipant, paintCells, setAction, type Terrain } from "./edit/edit";
export { type LegalPart, legalPart } from "./edit/legal-part";
