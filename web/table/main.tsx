import { AtTable } from "../lobby";
import { mount } from "../shared";
import { GameScreen } from "./GameScreen";

mount(() => <AtTable Game={GameScreen} />);
