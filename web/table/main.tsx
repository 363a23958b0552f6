import { AtTable } from "../friends";
import { mount } from "../shared";
import { GameScreen } from "./GameScreen";

mount(() => <AtTable Game={GameScreen} />);
