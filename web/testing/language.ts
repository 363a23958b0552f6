export { loadLanguage as speak } from "../shared/i18n";
