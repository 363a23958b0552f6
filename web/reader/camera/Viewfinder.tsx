import photoCamera from "virtual:icon/photo-camera";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Button, classes, Icon, t } from "../../shared";
import type { Camera } from "./camera";
import "./camera.css";

export function CameraIcon() {
  return <Icon path={photoCamera} />;
}

function hasVideo({ state }: Camera): boolean {
  return state === "live" || state === "starting";
}

/** The live picture, with outlines to lay the cards in. Without one, the outlines show `children` as a model. */
export function Viewfinder(p: { camera: Camera; busy: boolean; children: ComponentChildren }) {
  return (
    <div
      class={classes("camera-view", hasVideo(p.camera) && "camera-view-live", p.busy && "camera-view-busy")}
    >
      {hasVideo(p.camera) && <video ref={p.camera.video} muted playsInline aria-label={t("camera-live")} />}
      <div class="camera-outlines" aria-hidden="true">
        {p.children}
      </div>
    </div>
  );
}

/** The phone's own camera app, or a file: all that there is without the live camera. */
export function PhotoButton(p: { camera: Camera; busy: boolean; onPhoto(photo: Blob): void }) {
  const input = useRef<HTMLInputElement>(null);
  const spare = hasVideo(p.camera);
  return (
    <>
      <Button kind={spare ? "quiet" : "primary"} disabled={p.busy} onClick={() => input.current?.click()}>
        {!spare && <CameraIcon />}
        {spare ? t("camera-use-photo") : t("camera-take-photo")}
      </Button>
      <input
        ref={input}
        type="file"
        accept="image/*"
        capture={spare ? undefined : "environment"}
        hidden
        onChange={({ currentTarget }) => {
          const photo = currentTarget.files?.[0];
          currentTarget.value = "";
          if (photo) p.onPhoto(photo);
        }}
      />
    </>
  );
}

export function WhyNotLive({ camera }: { camera: Camera }) {
  if (hasVideo(camera)) return null;
  return <p class="hint">{camera.state === "insecure" ? t("camera-insecure") : t("camera-missing")}</p>;
}
