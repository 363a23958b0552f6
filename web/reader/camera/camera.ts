import { useEffect, useRef, useState } from "preact/hooks";
import { FRAME_SIDE, jpegOf } from "./upload";

export type CameraState = "starting" | "live" | "insecure" | "missing";

/** The back camera, playing in `video` for as long as the component is mounted. */
export function useCamera() {
  const video = useRef<HTMLVideoElement>(null);
  const [state, setState] = useState<CameraState>(navigator.mediaDevices ? "starting" : "insecure");

  useEffect(() => {
    let tracks: MediaStreamTrack[] = [];
    let mounted = true;
    const stop = () => {
      for (const track of tracks) track.stop();
    };
    navigator.mediaDevices
      ?.getUserMedia({ video: { facingMode: "environment", width: { ideal: FRAME_SIDE } } })
      .then(async (stream) => {
        tracks = stream.getTracks();
        if (!mounted || !video.current) return stop();
        for (const track of tracks) track.onended = () => setState("missing");
        video.current.srcObject = stream;
        await video.current.play();
        setState("live");
      })
      .catch(() => {
        stop();
        setState("missing");
      });
    return () => {
      mounted = false;
      stop();
    };
  }, []);

  return { video, state, frame: () => frameOf(video.current) };
}

export type Camera = ReturnType<typeof useCamera>;

async function frameOf(video: HTMLVideoElement | null): Promise<Blob> {
  return (video?.videoWidth && (await jpegOf(video, video.videoWidth, video.videoHeight))) || new Blob();
}

export function dataUrl(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}
