// `dama-engine/study`, on every runtime.

export { openStudy } from "../study/study.js";
export type { Judgement, SavedStudy, Study, StudyMove, StudyNotes } from "../study/types.js";
