import { useEffect, useRef, useState } from "preact/hooks";
import { Problem } from "../../shared";

const MOST_MEGABYTES = 20;
const FRAME_SIDE = 1280;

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

function frameOf(video: HTMLVideoElement | null): Promise<Blob> {
  const canvas = document.createElement("canvas");
  if (video?.videoWidth) {
    const scale = Math.min(1, FRAME_SIDE / Math.max(video.videoWidth, video.videoHeight));
    canvas.width = video.videoWidth * scale;
    canvas.height = video.videoHeight * scale;
    canvas.getContext("2d")?.drawImage(video, 0, 0, canvas.width, canvas.height);
  }
  return new Promise((resolve) => canvas.toBlob((blob) => resolve(blob ?? new Blob()), "image/jpeg", 0.88));
}

/** A photo as the server takes it. */
export function upload(photo: Blob): Blob {
  // The server would refuse it too, but only after a long upload.
  if (photo.size > MOST_MEGABYTES * 2 ** 20) throw new Problem("photo_too_big", { most: MOST_MEGABYTES });
  return photo.slice(0, photo.size, "application/octet-stream");
}

export function dataUrl(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}
