import { Icon } from "../../base/art/Icon";

/** On the corner of a seat that has Lidt hjælp. The seat's own label says so in words. */
export const Heart = () => (
  <i class="heart badge">
    <Icon name="heart" />
  </i>
);
