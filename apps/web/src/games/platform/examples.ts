import type { Example } from "../../worker/engine";

const COIN_RUN = `\
 °%° °  % °°
__ _!__ __!___
FUJUJUFJUFJUFF
FJJFJFJJ
FUJUJUFF
`;

const STATEMENT = `\
 ° %  ° °
_!__ __ __
JFUJFUJUFF
JFFJUJJUFF
FFFFJJUJJJ
`;

const CALL = `\
edaPlatform([
  [" ", "°", " ", "%", " "],
  ["_", "!", "_", "_", "_"]
], "JFUF")
`;

export const EXAMPLES: readonly [Example, ...Example[]] = [
  { name: "Coin run", text: COIN_RUN },
  { name: "The statement's level", text: STATEMENT },
  { name: "A call of edaPlatform", text: CALL },
  { name: "An empty level to build on", text: "\n____________\n", startLabel: "Start building" },
];
