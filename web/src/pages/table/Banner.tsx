import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "../../ui";
import "./waiting.css";

interface BannerProps {
  icon: IconName;
  text: string;
  /** A second line. */
  note?: ComponentChildren;
  children?: ComponentChildren;
}

export function Banner({ icon, text, note, children }: BannerProps) {
  return (
    <div class="banner cluster">
      <Icon name={icon} />
      <p>
        {text}
        {note}
      </p>
      {children}
    </div>
  );
}
