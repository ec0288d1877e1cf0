import type { ComponentChildren } from "preact";
import { Page } from "../../app/Page";
import { friendsServer, isStatic, siteContact } from "../../app/site";
import { useLoaded } from "../../app/useLoaded";
import { t } from "../../text";
import { get } from "../../transport/api";
import { reachable } from "../../transport/remote";
import { Button, useStore } from "../../ui";
import { Link } from "../../ui/Link";

export function PrivacyPage() {
  return (
    <Page title={t("home-privacy")} offersBack>
      {isStatic ? <OnStaticSite /> : <OnServer />}
    </Page>
  );
}

function OnServer() {
  const { value } = useLoaded(() => get("/privacy"), useStore(reachable));
  const days = value?.expire_days;
  return (
    <>
      <Section title={t("privacy-what")}>
        <p>{t("privacy-no-account")}</p>
        <p>{t("privacy-device")}</p>
        <p>{t("privacy-server")}</p>
        <p>{t("privacy-server-devices")}</p>
      </Section>
      <Section title={t("privacy-who")}>
        <p>{t("privacy-who-players")}</p>
        <p>{t("privacy-who-host")}</p>
      </Section>
      <Section title={t("privacy-how-long")}>
        {!value && <p>{t("privacy-unanswered")}</p>}
        {value && <p>{days ? t("privacy-expires", { days }) : t("privacy-never-expires")}</p>}
        <p>{t("privacy-cookie")}</p>
      </Section>
      <Section title={t("privacy-yours")}>
        <p>{t("privacy-download", { button: t("player-download") })}</p>
        <p>{t("privacy-delete", { button: t("player-delete") })}</p>
        <YourPage />
      </Section>
      {value && <Contact contact={value.contact} />}
    </>
  );
}

function OnStaticSite() {
  return (
    <>
      <Section title={t("privacy-what")}>
        <p>{t("privacy-no-account")}</p>
        <p>{t("privacy-device")}</p>
        <p>{t("privacy-static")}</p>
        {friendsServer && (
          <p>
            <Link href={`${friendsServer}/privacy`}>{t("privacy-friends-server")}</Link>
          </p>
        )}
      </Section>
      <Section title={t("privacy-how-long")}>
        <p>{t("privacy-static-lasts")}</p>
      </Section>
      <Section title={t("privacy-yours")}>
        <p>{t("privacy-download", { button: t("player-download") })}</p>
        <p>{t("privacy-static-delete", { button: t("player-delete") })}</p>
        <YourPage />
      </Section>
      <Contact contact={siteContact} />
    </>
  );
}

const YourPage = () => <Button href="/me#data">{t("privacy-your-page")}</Button>;

function Contact({ contact }: { contact: string | null }) {
  const href = contact && linkTo(contact);
  return (
    <Section title={t("privacy-contact")}>
      <p class="name">
        {href ? <Link href={href}>{contact}</Link> : (contact ?? t("privacy-no-contact"))}
      </p>
    </Section>
  );
}

/** Only a bare email address or web address becomes a link. Anything else stays text. */
function linkTo(contact: string): string | null {
  if (/^https?:\/\/\S+$/.test(contact)) return contact;
  return /^[\w.+-]+@[\w.-]+$/.test(contact) ? `mailto:${contact}` : null;
}

function Section({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="panel stack">
      <h2>{title}</h2>
      {children}
    </section>
  );
}
