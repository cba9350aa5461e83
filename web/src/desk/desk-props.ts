import type { Overview } from "../protocol";
import type { ScreenProps } from "../table/screen";

export interface DeskProps extends ScreenProps {
  overview: Overview;
}
