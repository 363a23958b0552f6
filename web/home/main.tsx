import { mount, Shell, t } from "../shared";

mount(() => (
  <Shell>
    <h1>{t("shell-name")}</h1>
  </Shell>
));
