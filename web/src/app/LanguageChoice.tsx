import { LANGUAGES } from "../generated/catalog";
import { fetchWords } from "../language";
import { language, t } from "../text";
import { Icon, settings, toast } from "../ui";

export function LanguageChoice() {
  async function choose(picker: HTMLSelectElement) {
    try {
      // Fetch the language first: without its words the page would be blank, this picker included.
      await fetchWords(picker.value, "first");
      settings.patch({ language: picker.value });
      location.reload();
    } catch {
      picker.value = language;
      toast(t("language-unavailable"));
    }
  }

  return (
    <label class="switch row spread">
      <span class="cluster">
        <Icon name="globe" />
        {t("language-label")}
      </span>
      <select onChange={({ currentTarget }) => choose(currentTarget)}>
        {Object.entries(LANGUAGES).map(([tag, name]) => (
          <option key={tag} value={tag} lang={tag} selected={tag === language}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
