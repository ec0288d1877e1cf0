import { classes, Icon, type IconName, Link } from "../../ui";

interface TileProps {
  href: string;
  icon: IconName;
  title: string;
  note?: string;
  /** Shown before the note. It stands out if `isNews`. */
  status?: string;
  isNews?: boolean;
}

/** A link to another page, in a `.home-list`. */
export function Tile({ href, icon, title, note, status, isNews }: TileProps) {
  return (
    <li class="home-item row">
      <Link class="row" href={href}>
        <span class="home-tile-icon centre">
          <Icon name={icon} />
        </span>
        <span class="home-item-words">
          <b>{title}</b>
          <span class="soft">
            {status && <span class={classes("home-standing", isNews && "now")}>{status}</span>}{" "}
            {note}
          </span>
        </span>
      </Link>
    </li>
  );
}
