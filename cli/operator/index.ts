// The commands that need the database. They are bundled apart, so that no other command loads them.
export { forget } from "./forget";
export { serve } from "./serve";
